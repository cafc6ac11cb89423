import { sql, type RawBuilder } from 'kysely';
import type { DayInSql, Db } from '../../platform/index.js';

/* SQL for amounts in dollars. Each refers to a row of the outer query. */

/** The debits less the credits of the lines that meet a condition. */
export function journalSum(condition: RawBuilder<unknown>) {
  return sql<number>`(select coalesce(sum(journal.amount), 0) from journal where ${condition})`;
}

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
 * The tenancy under which an account is shown on a day: the latest that has begun, or else the first.
 * A cancelled one serves only if there is no other. The account's payment reference is in a column.
 */
export function currentTenancy(referenceColumn: string, day: DayInSql) {
  return sql<string>`(
    select link.id from tenancies as link
    where link.payment_reference = ${sql.ref(referenceColumn)} and link.system_deleted_at is null
    order by link.cancelled_on is not null,
      case when link.start_date <= ${day} then -link.number else link.number end limit 1)`;
}

/** The ids of a tenancy and of its renewals and changes of room, as an array. */
export function tenanciesOnAccount(tenancyId: string) {
  return sql<string[]>`array(
    select id from tenancies
    where payment_reference = (select payment_reference from tenancies where id = ${tenancyId}))`;
}

/** What is still to be received on the invoice or opening balance whose id is in a column. */
export function receivableOn(idColumn: string) {
  return journalSum(sql`journal.debt_id = ${sql.ref(idColumn)} and account = 'receivable'`);
}

/** What is still to be paid on the bill whose id is in a column. */
export function payableOn(idColumn: string) {
  return sql<number>`-${journalSum(sql`debt_id = ${sql.ref(idColumn)} and account = 'payable'`)}`;
}

/**
 * The deposit that a row of `tenancies` holds on a day: what was billed or held already, less the
 * part of each invoice's deposit that is unpaid, since a part payment covers rent first. A renewal
 * takes over the deposits of the tenancies before it on its first day.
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

/** The tenancies that share an account with this one, and all that has posted to it. */
export async function accountRecords(db: Db, tenancyId: string): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    with chain as (select unnest(${tenanciesOnAccount(tenancyId)}) as id)
    table chain
    union select source_id from journal where tenancy_id in (table chain)`.execute(db);
  return rows.map((row) => row.id);
}
