import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { Database } from '../../storage/database/connect.js';
import type { Db } from '../../storage/database/tables.js';
import { readCheckpoint } from '../log/checkpoint.js';
import { PostgresEventLog } from '../log/postgres-log.js';
import { RemoteLog } from '../log/remote-log.js';
import { RecordReader } from '../reading/record-reader.js';
import { RecordTypes } from '../../records/record-types.js';
import { differingOwners, orphanRows } from './differences.js';
import { asRelation, rowsOf, type TableRows } from '../../records/rows.js';
import { findWrongTotals } from './totals.js';

const PAGE_SIZE = 1000;

export interface Verification {
  events: number;
  records: number;
  /** Sentences that name tables and ids, and never a value. */
  differences: string[];
}

async function compareRows(db: Db, wanted: TableRows) {
  const { rows: differing } = await sql<{ id: string }>`
    with replayed as (select * from ${asRelation(wanted.table, wanted.rows)})
    select id from (${differingOwners(wanted, sql`replayed`)}) as owners`.execute(db);

  return differing.map(({ id }) => `${wanted.table}: record ${id} differs from its events`);
}

async function findOrphans(db: Db, types: RecordTypes) {
  const findings: string[][] = [];
  for (const { table, owner, isOrphan } of orphanRows(types)) {
    const { rows } = await sql<{ id: string }>`
      select distinct ${sql.id(owner)} as id from ${sql.id(table)} where ${isOrphan}`.execute(db);
    findings.push(rows.map(({ id }) => `${table}: record ${id} has no events`));
  }
  return findings.flat();
}

/** Replays the log and compares it with the tables, in one snapshot, while writers carry on. */
@Injectable()
export class Verifier {
  constructor(
    private readonly db: Database,
    private readonly remote: RemoteLog,
    private readonly reader: RecordReader,
    private readonly types: RecordTypes,
  ) {}

  verify(): Promise<Verification> {
    const snapshot = this.db.transaction().setIsolationLevel('repeatable read');

    return snapshot.execute(async (db) => {
      const { position } = await readCheckpoint(db);
      const differences = await this.compareLogs(db, position);

      let records = 0;
      for await (const batch of this.reader.replay(db)) {
        records += batch.length;
        for (const rows of rowsOf(batch)) differences.push(...(await compareRows(db, rows)));
      }

      const orphans = await findOrphans(db, this.types);
      const totals = await findWrongTotals(db, this.types);
      return { events: position, records, differences: [...differences, ...orphans, ...totals] };
    });
  }

  /** The `events` table must be whole, and equal to EventStoreDB where it is a copy of that. */
  private async compareLogs(db: Db, position: number): Promise<string[]> {
    const { count, head } = await db
      .selectFrom('events')
      .select([
        sql<number>`count(*)`.as('count'),
        sql<number>`coalesce(max(position), 0)`.as('head'),
      ])
      .executeTakeFirstOrThrow();
    if (count !== position || head !== position) {
      return [`events: ${count} are stored, up to ${head}, but the checkpoint is at ${position}`];
    }

    const { log } = this.remote;
    if (!log) return [];

    const differences: string[] = [];
    for (let after = 0; after < position; after += PAGE_SIZE) {
      const copies = await new PostgresEventLog(db).read(after, PAGE_SIZE);
      const originals = await log.readKnown(after, copies.length);
      const differing = copies.filter((copy, index) => !isDeepStrictEqual(copy, originals[index]));
      differences.push(
        ...differing.map((copy) => `events: ${copy.position} differs from the store`),
      );
    }
    return differences;
  }
}
