import { sql } from 'kysely';
import type { DayInSql } from '#platform/records';
import type { Db } from '#platform/storage';
import { journalSum, receivableOn } from '#modules/journal';

/* SQL for a tenancy's account, which it shares with its renewals. Amounts are in dollars. */

/** What a row of `tenancies` owes. It is negative when the tenancy is in credit. */
export function tenancyBalance() {
  return journalSum(sql`journal.tenancy_id = tenancies.id and account = 'receivable'`);
}

/** What a row of `tenancies` owes together with its renewals and changes of room. */
export function accountBalance() {
  return journalSum(sql`account = 'receivable' and journal.tenancy_id = any(array(
    select id from tenancies as link where link.payment_reference = tenancies.payment_reference))`);
}

/**
 * Orders an account's tenancies, named `link`, so that the first represents it on a day: the latest
 * that has begun, or else the first. A cancelled tenancy is the last choice.
 */
export const currentTenancyFirst = (day: DayInSql) => sql`link.cancelled_on is not null,
  case when link.start_date <= ${day} then -link.number else link.number end`;

/** The tenancy that represents the account whose payment reference is in `referenceColumn`. */
export function currentTenancy(referenceColumn: string, day: DayInSql) {
  return sql<string>`(
    select link.id from tenancies as link
    where link.payment_reference = ${sql.ref(referenceColumn)} and link.system_deleted_at is null
    order by ${currentTenancyFirst(day)} limit 1)`;
}

/** The ids of a tenancy and of its renewals and changes of room, as an array. */
export function tenanciesOnAccount(tenancyId: string) {
  return sql<string[]>`array(
    select id from tenancies
    where payment_reference = (select payment_reference from tenancies where id = ${tenancyId}))`;
}

/**
 * The deposit that a row of `tenancies` holds on a day: the amount billed or entered as held, less
 * the unpaid part of each invoice's deposit (a part payment covers rent first). On its first day, a
 * renewal takes over the deposits of the earlier tenancies.
 */
export function depositHeld(day: DayInSql) {
  const holder = sql`coalesce((
    select next.id from tenancies as next
    where next.payment_reference = origin.payment_reference and next.number > origin.number
      and next.start_date <= ${day} and next.system_deleted_at is null and next.cancelled_on is null
    order by next.number desc limit 1
  ), origin.id)`;

  const owed = receivableOn('debts.debt_id');

  return sql<number>`(
    select greatest(sum(billed - greatest(least(billed, ${owed}), 0)), 0) from (
      select debt_id, -sum(amount) as billed
      from tenancies as origin join journal on journal.tenancy_id = origin.id
      where origin.payment_reference = tenancies.payment_reference and account = 'deposits'
        and ${holder} = tenancies.id
      group by debt_id
    ) as debts)`;
}

/** The ids of the tenancies on this tenancy's account, and of every record that posted to them. */
export async function accountRecords(db: Db, tenancyId: string): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    with chain as (select unnest(${tenanciesOnAccount(tenancyId)}) as id)
    table chain
    union select source_id from journal where tenancy_id in (table chain)`.execute(db);
  return rows.map((row) => row.id);
}
