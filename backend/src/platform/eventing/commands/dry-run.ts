import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { abortable } from '../../storage/database/abortable.js';
import { Database } from '../../storage/database/connect.js';
import type { Db } from '../../storage/database/tables.js';
import { RecordReader } from '../reading/record-reader.js';
import { UnitOfWork } from './unit-of-work.js';

/** Runs a decision and stores nothing. */
@Injectable()
export class DryRun {
  constructor(
    private readonly db: Database,
    private readonly reader: RecordReader,
  ) {}

  /** A unit of work that is never committed, for a decision that only records events. */
  begin(db: Db = this.db): UnitOfWork {
    return new UnitOfWork(db, { at: new Date().toISOString(), by: null }, this.reader);
  }

  /** Also rolls back what a decision writes to the tables, such as deleted sessions. */
  run<Result>(
    decide: (work: UnitOfWork) => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result> {
    return abortable(this.db, signal)
      .transaction()
      .execute(async (transaction) => {
        await sql`savepoint dry_run`.execute(transaction);
        const result = await decide(this.begin(transaction));
        await sql`rollback to dry_run`.execute(transaction);
        return result;
      });
  }
}
