import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { abortable } from '../database/abortable.js';
import { Database } from '../database/connect.js';
import type { Db } from '../database/tables.js';
import { RecordReader } from '../records/record-reader.js';
import { Work } from './work.js';

/** A preview makes the real decision and stores nothing, so it cannot differ from the deed. */
@Injectable()
export class Rehearsals {
  constructor(
    private readonly db: Database,
    private readonly reader: RecordReader,
  ) {}

  /** Work that no writer will ever see, for a decision that only records events. */
  begin(db: Db = this.db): Work {
    return new Work(db, { at: new Date().toISOString(), by: null }, this.reader);
  }

  /** Also takes back what a decision writes beside its events, such as the ending of sessions. */
  run<Result>(decide: (work: Work) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    return abortable(this.db, signal)
      .transaction()
      .execute(async (transaction) => {
        await sql`savepoint rehearsal`.execute(transaction);
        const result = await decide(this.begin(transaction));
        await sql`rollback to rehearsal`.execute(transaction);
        return result;
      });
  }
}
