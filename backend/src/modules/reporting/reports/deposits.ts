import { sql } from 'kysely';
import { DEBTS } from './owed.js';
import { CLOSING_DAY, MONTH } from './report.js';

/* The journal's `depositHeld`, for all tenancies at once. A test holds the two to the same results. */

/** Of each chain of tenancies, the last renewal that had begun. */
const HEIRS = sql`
  select distinct on (payment_reference) payment_reference, id, number from tenancies
  where renews_id is not null and start_date <= ${CLOSING_DAY} and system_deleted_at is null
    and cancelled_on is null
  order by payment_reference, number desc`;

/** Which tenancy had taken over the deposit of which. */
const HANDOVERS = sql`
  select origin.id as tenancy_id, heir.id as heir_id
  from (${HEIRS}) as heir join tenancies as origin using (payment_reference)
  where origin.number < heir.number`;

const BILLED = sql`
  select coalesce(heir_id, tenancy_id) as tenancy_id, debt_id, -sum(amount) as billed
  from journal left join (${HANDOVERS}) as handovers using (tenancy_id)
  where account = 'deposits' and month <= ${MONTH}
  group by 1, 2`;

/** A part payment covers rent first, so what is owed on a debt is its deposit before all else. */
const PAID = sql`sum(billed - greatest(least(billed, coalesce(owed, 0)), 0))`;

/** A row for each tenancy that held a deposit at the month's end. */
export const HELD_AT_MONTH_END = sql`
  select tenancies.id as tenancy_id, end_date, security_deposit, ${PAID} as deposit_held
  from (${BILLED}) as deposits
  join tenancies on tenancies.id = deposits.tenancy_id and system_deleted_at is null
  left join (${DEBTS}) as debts on debts.id = debt_id
  group by tenancies.id having ${PAID} > 0`;
