import { sql, type RawBuilder } from 'kysely';

/* Subqueries on a row of `tenancies`. `link` is any uncancelled tenancy of the same account. */

const ON_ACCOUNT = sql`
  link.payment_reference = tenancies.payment_reference and link.system_deleted_at is null
  and link.cancelled_on is null`;

const heldOrBilled = (links: RawBuilder<unknown>) => sql`(
  select coalesce(sum(amount), 0) from tenancies as link, lateral (
    select deposit_covered as amount from invoices where tenancy_id = link.id
    union all
    select case kind when 'deposit_held' then amount else -amount end from adjustments
    where tenancy_id = link.id and kind in ('deposit_held', 'deposit_returned')
      and voided_on is null and system_deleted_at is null
  ) as deposits
  where ${ON_ACCOUNT} and ${links})`;

const LATEST_AGREED_DEPOSIT = sql`(
  select link.security_deposit from tenancies as link where ${ON_ACCOUNT}
  order by link.number desc limit 1)`;

/** For `exists`, PostgreSQL would read every settlement for each page of tenancies. */
const IS_SETTLED = sql`(
  select count(*) > 0 from tenancies as link join settlements on settlements.tenancy_id = link.id
  where ${ON_ACCOUNT} and voided_on is null)`;

/**
 * The agreed deposit, less what this tenancy and its predecessors hold or have been billed. A
 * renewal may already have changed or billed the deposit, so the whole account is never billed more
 * than the latest agreed amount.
 */
export const tenancyDepositDue = sql<number>`case
  when deposit_paid_date is not null or coalesce(security_deposit, 0) = 0 then 0
  when ${IS_SETTLED} then 0
  else least(
    security_deposit - ${heldOrBilled(sql`link.number <= tenancies.number`)},
    ${LATEST_AGREED_DEPOSIT} - ${heldOrBilled(sql`true`)}
  ) end`;
