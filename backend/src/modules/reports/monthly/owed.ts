import { sql, type RawBuilder } from 'kysely';
import { CLOSING_DAY, MONTH } from './report.js';

/** The debts that may have been open at the month's end. Any other is paid, and unchanged since. */
const CANDIDATE_DEBTS = sql`
  select id from invoices where is_open
  union select id from adjustments where kind <> 'deposit_held'
  union select id from settlements
  union select debt_id from journal where month > ${MONTH} and account = 'receivable'`;

/** Each tenancy's sum, at the month's end, of the journal lines that meet a condition. */
const owedOn = (lines: RawBuilder<unknown>, dueDate = sql`null`) => sql`
  select tenancy_id, sum(amount) as owed,
    ${CLOSING_DAY} - coalesce(${dueDate}, min(date) filter (where amount > 0)) as age
  from journal where account = 'receivable' and month <= ${MONTH} and ${lines}
  group by tenancy_id having sum(amount) <> 0`;

/** What was owed on one debt at the month's end, or null if nothing was. */
export const owedOnDebt = (
  id: RawBuilder<unknown>,
) => sql`case when ${id} in (${CANDIDATE_DEBTS}) then (
  select sum(owed) from (${owedOn(sql`debt_id = ${id}`)}) as owing) end`;

/** A row for each debt that was not cleared, by its `id`. */
const DEBTS = sql`
  select debt.id, owing.* from (${CANDIDATE_DEBTS}) as debt, lateral (
    ${owedOn(sql`debt_id = debt.id`, sql`(select due_date from invoices where id = debt.id)`)}
  ) as owing`;

const UNUSED_CREDIT = sql`select null, * from (${owedOn(sql`debt_id is null`)}) as credit`;

/** A row for each debt that was not cleared, and one for each tenancy's unused credit. */
export const OWED_AT_MONTH_END = sql`(${DEBTS} union all ${UNUSED_CREDIT})`;
