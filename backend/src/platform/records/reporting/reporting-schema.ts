import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import pg from 'pg';
import type { Db } from '../../storage/database/tables.js';
import { SetupError } from '../../errors.js';
import { isFunction, type ReportingObject } from './declarations.js';
import { commentOn, definitionOf, SCHEMA } from './statements.js';

const DEPENDENT_OBJECTS = '2BP01';

/** Roomledger's objects in the `reporting` schema. Whatever else is there is left alone. */
export class ReportingSchema {
  private readonly views: string[];
  private readonly definition: string;
  private readonly comment: string;

  constructor(
    private readonly objects: ReportingObject[],
    migrationNames: string[],
  ) {
    this.views = objects.filter((object) => !isFunction(object)).map(({ name }) => name);
    this.definition = definitionOf(objects);

    const digest = createHash('sha256').update([...migrationNames, this.definition].join());
    this.comment = `Roomledger's views for reporting jobs (${digest.digest('hex').slice(0, 16)})`;
  }

  /** Whether all the views are there, as they are declared, on tables that need no migration. */
  async isCurrent(db: Db): Promise<boolean> {
    const { rows } = await sql`
      select from pg_namespace
      where nspname = ${SCHEMA} and obj_description(oid, 'pg_namespace') = ${this.comment}
        and ${this.views} <@ array(select viewname::text from pg_views where schemaname = nspname)
    `.execute(db);
    return rows.length > 0;
  }

  /** Frees the tables for a migration. `create` has to follow in the same transaction. */
  async clear(transaction: Db): Promise<void> {
    try {
      const views = this.views.map((name) => sql.id(SCHEMA, name));
      await sql`drop view if exists ${sql.join(views)}`.execute(transaction);
      await this.dropRedeclaredFunctions(transaction);
    } catch (error) {
      if (!(error instanceof pg.DatabaseError && error.code === DEPENDENT_OBJECTS)) throw error;
      throw new SetupError(
        `The reporting views have to be made again, but ${error.detail?.replaceAll('\n', ', ')}. Drop what depends on them, and make it again after the start.`,
      );
    }
  }

  async create(transaction: Db): Promise<void> {
    const schema = sql.id(SCHEMA);
    await sql`
      create schema if not exists ${schema};
      comment on schema ${schema} is ${sql.lit(this.comment)};
      ${sql.raw(this.definition)}`.execute(transaction);
  }

  /** No lock protects a running function, so one is dropped only if its declaration changed. */
  private async dropRedeclaredFunctions(transaction: Db): Promise<void> {
    const functions = this.objects.filter(isFunction);
    const { rows } = await sql<{ signature: string }>`
      select oid::regprocedure::text as signature from pg_proc
      where pronamespace = to_regnamespace(${SCHEMA})
        and proname = any(${functions.map(({ name }) => name)})
        and obj_description(oid, 'pg_proc') <> all(${functions.map(commentOn)})
    `.execute(transaction);

    for (const { signature } of rows) {
      await sql`drop function ${sql.raw(signature)}`.execute(transaction);
    }
  }
}
