import { sql } from 'kysely';
import { isConstraintConflict } from '../../storage/database/failures.js';
import type { Db, TableName } from '../../storage/database/tables.js';
import type { RecordReader } from '../reading/record-reader.js';
import type { RecordTypes } from '../../records/record-types.js';
import { differingOwners, orphanRows } from './differences.js';
import { replaceRowsSql, asOneStatement } from './project.js';
import { asRelation, rowsOf, type TableRows } from '../../records/rows.js';

interface Replayed {
  records: number;
  rows: Map<TableName, number>;
}

/** Replaces only the rows that differ, because comparing a row takes far less time than writing it. */
async function projectDifferences(transaction: Db, tables: TableRows[]): Promise<void> {
  const steps = tables.map((wanted) => {
    const { table, owner, rows } = wanted;
    const [replayed, differing] = [sql.id(`replayed_${table}`), sql.id(`differing_${table}`)];
    const fresh = sql`(
      select * from ${replayed} where ${sql.id(owner)} in (table ${differing})) as fresh`;

    return sql`
      ${replayed} as (select * from ${asRelation(table, rows)}),
      ${differing} as (${differingOwners(wanted, replayed)}),
      ${replaceRowsSql(wanted, sql`any(array(table ${differing}))`, fresh)}`;
  });
  await asOneStatement(steps)?.execute(transaction);
}

async function replay(transaction: Db, reader: RecordReader): Promise<Replayed> {
  const replayed: Replayed = { records: 0, rows: new Map() };

  for await (const records of reader.replay(transaction)) {
    const tables = rowsOf(records);
    await projectDifferences(transaction, tables);

    replayed.records += records.length;
    for (const { table, rows } of tables) {
      replayed.rows.set(table, (replayed.rows.get(table) ?? 0) + rows.length);
    }
  }
  return replayed;
}

/** The slow search for orphans runs only on a table that has more rows than were replayed. */
async function removeOrphans(transaction: Db, types: RecordTypes, replayed: Replayed) {
  for (const { table, isOrphan } of orphanRows(types)) {
    const { count } = await transaction
      .selectFrom(table)
      .select(sql<number>`count(*)`.as('count'))
      .executeTakeFirstOrThrow();

    if (count > (replayed.rows.get(table) ?? 0)) {
      await transaction.deleteFrom(table).where(isOrphan).execute();
    }
  }
}

/**
 * Autovacuum cannot see uncommitted rows, so it would record a table that is being filled as empty, and the
 * planner would then scan a whole index for each lookup. This lock stops no reader and no writer.
 */
async function holdOffAutovacuum(transaction: Db): Promise<void> {
  const { rows } = await sql<{ name: string }>`
    select tablename as name from pg_tables
    where schemaname = current_schema() and pg_has_role(tableowner, 'usage')`.execute(transaction);
  const tables = sql.join(rows.map(({ name }) => sql.id(name)));
  await sql`lock table ${tables} in share update exclusive mode`.execute(transaction);
}

/**
 * Rebuilds every table from the log, and returns the number of records. It only deletes and
 * inserts, so readers go on seeing the old rows until the commit.
 */
export async function projectAll(transaction: Db, reader: RecordReader, types: RecordTypes) {
  await holdOffAutovacuum(transaction);
  await sql`savepoint in_place`.execute(transaction);
  try {
    const replayed = await replay(transaction, reader);
    await removeOrphans(transaction, types, replayed);
    return replayed.records;
  } catch (error) {
    if (!isConstraintConflict(error)) throw error;
  }

  // A new row hit a unique constraint on a stale row, such as a room's number, so start from empty.
  await sql`rollback to savepoint in_place`.execute(transaction);
  for (const { table } of orphanRows(types)) await transaction.deleteFrom(table).execute();
  return (await replay(transaction, reader)).records;
}
