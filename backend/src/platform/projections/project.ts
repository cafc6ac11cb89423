import { sql, type RawBuilder } from 'kysely';
import { anyOf } from '../database/prepared.js';
import type { Db } from '../database/tables.js';
import type { Folded } from '../records/record-type.js';
import { differingOwners } from './differences.js';
import { asRelation, rowsOf, type TableRows } from './rows.js';

/**
 * The steps of a statement that puts `fresh` in the place of the rows of `owners`. The old rows all
 * go before a new one comes, so constraints judge only the end result, and none has to be deferred.
 */
function replacing(
  { table, owner, rows }: TableRows,
  owners: RawBuilder<unknown>,
  fresh: RawBuilder<unknown>,
) {
  // Naming the columns makes a field that lacks its migration fail, and not vanish.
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

function together(steps: RawBuilder<unknown>[]) {
  return steps.length > 0 ? sql`with ${sql.join(steps)} select` : undefined;
}

/** Replaces the rows of some records, in all their tables, with one statement. */
export async function project(transaction: Db, records: Iterable<Folded>): Promise<void> {
  const steps = rowsOf(records).map((wanted) =>
    replacing(wanted, anyOf(wanted.ownerIds), asRelation(wanted.table, wanted.rows)),
  );
  await together(steps)?.execute(transaction);
}

/** A statement with the same result, for rows that are mostly right: comparing is quicker than writing. */
export function mending(tables: TableRows[]) {
  const steps = tables.map((wanted) => {
    const { table, owner, rows } = wanted;
    const [replayed, differing] = [sql.id(`replayed_${table}`), sql.id(`differing_${table}`)];
    const fresh = sql`(
      select * from ${replayed} where ${sql.id(owner)} in (table ${differing})) as fresh`;

    return sql`
      ${replayed} as (select * from ${asRelation(table, rows)}),
      ${differing} as (${differingOwners(wanted, replayed)}),
      ${replacing(wanted, sql`any(array(table ${differing}))`, fresh)}`;
  });
  return together(steps);
}
