import { sql } from 'kysely';
import type { Month } from '#common/months';
import { monthFilter, type Filter } from '#platform/api';

/*
 * The column `month` of an invoice or a bill is the month that it is for, by which rent is covered.
 * One that was entered after that month was closed counts in a later month, as the journal says.
 */

type DebtTable = 'invoices' | 'bills';

/** The lines that raised a debt late. A refund's bill is raised by its settlement or adjustment. */
const LATE_DEBTS = sql`journal as late
  where late.deferred_from is not null and late.entry = 1
    and (late.debt_id = late.source_id or late.account = 'payable' and late.kind in ('refund', 'settlement'))`;

export const LATE_DEBT_IDS = sql`(select late.debt_id from ${LATE_DEBTS})`;

/** The month in which a row of the table counts. */
export function countedMonth(table: DebtTable) {
  const ownLine = sql`${LATE_DEBTS} and late.debt_id = ${sql.ref(`${table}.id`)}`;

  // PostgreSQL answers `exists` from a hash table when it reads many rows, as a sort does.
  return sql<Month>`case when exists (select from ${ownLine})
    then (select min(late.month) from ${ownLine}) else ${sql.ref(`${table}.month`)} end`;
}

/** Narrows the rows by their indexes first. */
export function countedMonthFilter(table: DebtTable): Filter {
  return {
    ...monthFilter('month'),
    where: (months) => sql`
      (month = any(${months})
        or id = any(array(select late.debt_id from ${LATE_DEBTS} and late.month = any(${months}))))
      and ${countedMonth(table)} = any(${months})`,
  };
}
