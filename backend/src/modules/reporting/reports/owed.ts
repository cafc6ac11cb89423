import { sql, type RawBuilder } from 'kysely';
import { CLOSING_DAY, MONTH } from './report.js';

/** Any other debt is cleared now and has not changed since the month, so it was cleared then. */
const PERHAPS_OWED = sql`
  select id from invoices where is_open
  union select id from adjustments union select id from settlements
  union select debt_id from journal where month > ${MONTH} and account = 'receivable'`;

/** What the lines that meet a condition came to at the month's end, for each tenancy. */
const owedOn = (lines: RawBuilder<unknown>, dueDate = sql`null`) => sql`
  select tenancy_id, sum(amount) as owed,
    ${CLOSING_DAY} - coalesce(${dueDate}, min(date) filter (where amount > 0)) as age
  from journal where account = 'receivable' and month <= ${MONTH} and ${lines}
  group by tenancy_id having sum(amount) <> 0`;

/** A row for each debt that was not cleared, by its `id`. */
export const DEBTS = sql`
  select debt.id, owing.* from (${PERHAPS_OWED}) as debt, lateral (
    ${owedOn(sql`debt_id = debt.id`, sql`(select due_date from invoices where id = debt.id)`)}
  ) as owing`;

const UNUSED_CREDIT = sql`select null, * from (${owedOn(sql`debt_id is null`)}) as credit`;

/** A row for each debt that was not cleared, and one for each tenancy's unused credit. */
export const OWED_AT_MONTH_END = sql`(${DEBTS} union all ${UNUSED_CREDIT})`;
