import { sql } from 'kysely';
import { tenanciesIn } from '#modules/accounting';
import { owedOnDebt } from './owed.js';
import { CLOSING_DAY, MONTH } from './report.js';

/* Leasing's `depositHeld`, for all tenancies at once. A test checks that the two agree. */

/** For each chain of tenancies, the last renewal that had begun by the closing day. */
const LATEST_RENEWALS = sql`
  select distinct on (payment_reference) payment_reference, id, number
  from ${tenanciesIn(MONTH)} as tenancies
  where is_live and renews_id is not null and start_date <= ${CLOSING_DAY} and cancelled_on is null
  order by payment_reference, number desc`;

/** Pairs each earlier tenancy with the renewal that had taken over its deposit. */
const DEPOSIT_TRANSFERS = sql`
  select origin.id as tenancy_id, renewal.id as renewal_id
  from (${LATEST_RENEWALS}) as renewal join tenancies as origin using (payment_reference)
  where origin.number < renewal.number`;

const BILLED = sql`
  select coalesce(renewal_id, tenancy_id) as tenancy_id, debt_id, -sum(amount) as billed
  from journal left join (${DEPOSIT_TRANSFERS}) as transfers using (tenancy_id)
  where account = 'deposits' and month <= ${MONTH}
  group by 1, 2`;

/** A part payment covers rent first, so the unpaid part of a debt counts against its deposit first. */
const PAID = sql`sum(billed - greatest(least(billed, coalesce(${owedOnDebt(sql`deposits.debt_id`)}, 0)), 0))`;

/** A row for each tenancy that held a deposit at the month's end, even if a later month deleted it. */
export const HELD_AT_MONTH_END = sql`
  select tenancy_id, end_date, security_deposit, deposit_held
  from (
    select tenancy_id, ${PAID} as deposit_held from (${BILLED}) as deposits group by tenancy_id offset 0
  ) as held join ${tenanciesIn(MONTH)} as tenancies on tenancies.id = tenancy_id
  where deposit_held > 0`;
