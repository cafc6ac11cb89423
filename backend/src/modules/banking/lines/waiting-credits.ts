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
