import { sql, type RawBuilder } from 'kysely';
import { anyOf } from '../../storage/database/prepared-lookups.js';
import type { Db } from '../../storage/database/tables.js';
import type { LoadedRecord } from '../../records/record-type.js';
import { asRelation, rowsOf, type TableRows } from '../../records/rows.js';

/**
 * Common table expressions that replace the rows of `owners` with `fresh`. All deletes run before the
 * first insert, so constraints see only the end result and need not be deferred.
 */
export function replaceRowsSql(
  { table, owner, rows }: TableRows,
  owners: RawBuilder<unknown>,
  fresh: RawBuilder<unknown>,
) {
  // With the columns named, a field that lacks its migration is an error and is not silently dropped.
  const names = Object.keys(rows[0] ?? { [owner]: null });
  const columns = sql.raw(names.map((name) => `"${name}"`).join(', '));

  // Counting what was removed is what makes PostgreSQL run the delete first.
  return sql`
    ${sql.id(`old_${table}`)} as (
      delete from ${sql.id(table)} where ${sql.id(owner)} = ${owners} returning 1
    ), ${sql.id(`new_${table}`)} as (
      insert into ${sql.id(table)} (${columns}) select ${columns} from ${fresh}
      where (select count(*) from ${sql.id(`old_${table}`)}) >= 0
    )`;
}

export function asOneStatement(steps: RawBuilder<unknown>[]) {
  return steps.length > 0 ? sql`with ${sql.join(steps)} select` : undefined;
}

/** Replaces the rows of some records, in all their tables, with one statement. */
export async function project(transaction: Db, records: Iterable<LoadedRecord>): Promise<void> {
  const steps = rowsOf(records).map((wanted) =>
    replaceRowsSql(wanted, anyOf(wanted.ownerIds), asRelation(wanted.table, wanted.rows)),
  );
  await asOneStatement(steps)?.execute(transaction);
}
