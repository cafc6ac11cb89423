import { sql } from 'kysely';
import { CASH_ACCOUNT_ID } from '#common/banking';
import { MAIN_BANK_ACCOUNT } from '#modules/journal';
import { bankAccountOfLine } from '../accounts/lookup.js';

/*
 * The books less the bank, record by record. A record's journal lines add to its difference, and a
 * bank line subtracts its amount. A match moves what it covers from the receipt or payment to the
 * line, so both come to nothing.
 */

const LINE_ACCOUNT = bankAccountOfLine('line');

/** What each line covers of a record. The second line of a transfer covers the first. */
const COVERAGE = sql`(
  select line_id, record_id, coalesce(moved_from, ${LINE_ACCOUNT}) as bank_account_id, line.date,
    sign(line.amount) * covered as amount
  from bank_matches join bank_lines as line on line.id = line_id
  where moved_from is distinct from ${sql.lit(CASH_ACCOUNT_ID)}
  union all
  select line.id, paired_line_id, ${LINE_ACCOUNT}, line.date, sign(line.amount) * transfer_amount
  from bank_lines as line where paired_line_id is not null)`;

/** `origin` is journal, line or match. Only the journal's rows have a month. */
export const BANK_MOVEMENTS = sql`(
  select source_id as record_id, coalesce(bank_account_id, ${MAIN_BANK_ACCOUNT}) as bank_account_id,
    'journal' as origin, date, date as own_date, amount, month, deferred_from, is_reversal
  from journal where account = 'bank'
  union all
  select id, ${LINE_ACCOUNT}, 'line', date, date, -amount, null, null, false from bank_lines as line
  union all
  select line_id, bank_account_id, 'match', date, date, amount, null, null, false
  from ${COVERAGE} as cover
  union all
  select record_id, bank_account_id, 'match', date, null, -amount, null, null, false
  from ${COVERAGE} as cover)`;

/**
 * What triggers keep in `bank_spans`. A record's movements on an account fall between `first_date` and
 * `last_date`, and come to nothing unless it `is_open`. `booked` leaves out a line's own amount.
 */
export const BANK_SPANS = sql`
  select record_id, bank_account_id, coalesce(min(own_date), min(date)) as date,
    min(least(date, (coalesce(deferred_from, month) || '-01')::date)) as first_date,
    max(coalesce((month || '-01')::date, date)) as last_date, sum(amount) <> 0 as is_open,
    coalesce(sum(amount) filter (where origin <> 'line'), 0) as booked
  from ${BANK_MOVEMENTS} as movement group by record_id, bank_account_id`;
