import { sql } from 'kysely';
import { IS_OPEN, SUGGESTED_TARGETS } from './suggestions.js';

/**
 * Each line of money in that waits for a person, with the payment references of the `accounts` that
 * it is suggested for.
 */
export const WAITING_CREDITS = sql`
  select id, display_id, date, unmatched, array(
    select payment_reference from ${SUGGESTED_TARGETS} as suggestion join tenancies using (id)
  ) as accounts
  from bank_lines where ${IS_OPEN} and amount > 0 and system_deleted_at is null`;

/**
 * The line of `waiting`, a name for `WAITING_CREDITS`, that may be a payment to an account: one that is
 * suggested for it, or else one with no suggestion and a likely amount.
 */
export const waitingCreditFor = (referenceColumn: string, amountsColumn: string) => sql`
  select id, display_id,
    case when accounts = '{}' then 'unmatched_line' else 'suggested_line' end as reason
  from waiting
  where ${sql.ref(referenceColumn)} = any(accounts)
    or accounts = '{}' and unmatched = any(${sql.ref(amountsColumn)})
  order by accounts = '{}', date desc, id limit 1`;
