import { setImmediate } from 'node:timers/promises';
import { sql, type RawBuilder } from 'kysely';
import { isClash } from '../database/failures.js';
import type { Db, TableName } from '../database/tables.js';
import type { RecordReader } from '../records/record-reader.js';
import type { RecordTypes } from '../records/record-types.js';
import { strayRows } from './differences.js';
import { mending } from './project.js';
import { rowsOf } from './rows.js';

interface Replayed {
  records: number;
  rows: Map<TableName, number>;
}

/** PostgreSQL runs the statement of one page while those of the next are worked out. */
async function replay(transaction: Db, reader: RecordReader): Promise<Replayed> {
  const replayed: Replayed = { records: 0, rows: new Map() };
  let ready: RawBuilder<unknown> | undefined;
  let running: Promise<unknown> | undefined;

  try {
    for await (const records of reader.replay(transaction)) {
      await running;
      running = ready?.execute(transaction);
      // Its failure is thrown when it is awaited.
      running?.catch(() => undefined);
      await setImmediate();

      const tables = rowsOf(records);
      ready = mending(tables);
      replayed.records += records.length;
      for (const { table, rows } of tables) {
        replayed.rows.set(table, (replayed.rows.get(table) ?? 0) + rows.length);
      }
    }
  } finally {
    await running;
  }
  await ready?.execute(transaction);
  return replayed;
}

/** Counting is much quicker than searching, and a table with only the replayed rows has no others. */
async function removeStrays(transaction: Db, types: RecordTypes, replayed: Replayed) {
  for (const { table, isStray } of strayRows(types)) {
    const { count } = await transaction
      .selectFrom(table)
      .select(sql<number>`count(*)`.as('count'))
      .executeTakeFirstOrThrow();

    if (count > (replayed.rows.get(table) ?? 0)) {
      await transaction.deleteFrom(table).where(isStray).execute();
    }
  }
}

/**
 * Makes every table what the log says, and returns the number of records. It only deletes and
 * inserts, so readers go on seeing the old rows until the commit.
 */
export async function projectAll(transaction: Db, reader: RecordReader, types: RecordTypes) {
  await sql`savepoint mending`.execute(transaction);
  try {
    const replayed = await replay(transaction, reader);
    await removeStrays(transaction, types, replayed);
    return replayed.records;
  } catch (error) {
    if (!isClash(error)) throw error;
  }

  // A right row has met a wrong one that was still to go, such as over a room's number.
  await sql`rollback to savepoint mending`.execute(transaction);
  for (const { table } of strayRows(types)) await transaction.deleteFrom(table).execute();
  return (await replay(transaction, reader)).records;
}
