import { sql } from 'kysely';
import { addDays, formatDay } from '#common/calendar';
import { formatCents, type Cents } from '#common/money';
import type { Db } from '#platform/storage';
import { IS_LINE_OF_ACCOUNT } from '../accounts/lookup.js';
import type { StatedBalances } from './balances.js';

/** Warns of a file that does not begin where the account's last known balance and its lines lead. */
export async function continuityWarnings(
  db: Db,
  statementName: string,
  { opening, from }: StatedBalances,
): Promise<string[]> {
  const firstDay = addDays(from, 1);
  const { rows } = await sql<{ name: string; at_start: Cents; at_end: Cents }>`
    select account.name,
      (100 * (known.balance + coalesce(moved.earlier, 0)))::bigint as at_start,
      (100 * (known.balance + coalesce(moved.total, 0)))::bigint as at_end
    from bank_accounts as account, lateral (
      select * from (
        select date, balance, true as is_stated from statement_balances
        where bank_account_id = account.id
        union all select opening_date - 1, opening_balance, false
      ) as balances
      where date <= ${from} and balance is not null order by date desc, is_stated desc limit 1
    ) as known, lateral (
      select sum(amount) filter (where line.date <= ${from}) as earlier, sum(amount) as total
      from bank_lines as line
      where ${IS_LINE_OF_ACCOUNT} and line.date > known.date and line.date <= ${firstDay}
    ) as moved
    where lower(statement_name) = lower(${statementName})`.execute(db);

  // An earlier file may have ended within the day on which this one begins.
  return rows
    .filter(({ at_start, at_end }) => opening !== at_start && opening !== at_end)
    .map(
      ({ name, at_start }) =>
        `This file begins on ${formatDay(firstDay)} with ${formatCents(opening)}, but "${name}" had ` +
        `${formatCents(at_start)} by then. Check that you chose the right account. If you did, ` +
        'an earlier statement is missing or the opening balance is wrong',
    );
}
