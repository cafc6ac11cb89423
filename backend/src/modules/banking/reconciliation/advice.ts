import { sql } from 'kysely';
import { addDays, formatDay, type Day } from '#common/calendar';
import { formatCents, type Cents } from '#common/money';
import type { Db } from '#platform/storage';
import { repeatedNumberOf } from '../accounts/lookup.js';
import { readShortfalls } from './items.js';
import type { BankReconciliation } from './views.js';

const MAX_GAPS = 5;

const moreOrLess = (amount: Cents) =>
  `${formatCents(Math.abs(amount))} ${amount > 0 ? 'more' : 'less'}`;

function aboutOpening(opening: Day | null, date: Day, shortfall: Cents): string {
  const bank = `On ${formatDay(date)} the bank held ${moreOrLess(shortfall)} than`;
  return opening
    ? `${bank} the opening balance and the lines since ${formatDay(opening)} give. ` +
        'Check the opening balance, and that every statement since then is imported.'
    : `${bank} the imported lines give, and this account has no opening balance. ` +
        'Enter it from the first statement.';
}

const aboutGap = (from: Day, to: Day, shortfall: Cents) =>
  `From ${formatDay(addDays(from, 1))} to ${formatDay(to)} the bank's balance changed by ` +
  `${formatCents(Math.abs(shortfall))} that no line shows. Import the statement for those days, ` +
  'ignore any line that was imported twice, and check any balance that was typed in.';

/** Ignoring the lines of a file that went to the wrong account does not take back its balances. */
async function aboutWrongFile(db: Db, accountId: string, statementDate: Day): Promise<string[]> {
  const { rows } = await sql<{ own: string; other: string }>`
    select line.display_id as own, other.display_id as other
    from bank_accounts as account
    join bank_lines as line on lower(line.bank_account) = lower(account.statement_name)
    join bank_lines as other
      on other.number = ${repeatedNumberOf('line')} or other.may_repeat = line.display_id
    where account.id = ${accountId} and line.is_ignored
      and lower(other.bank_account) <> lower(line.bank_account)
      and line.date between date_trunc('month', ${statementDate}::date)::date and ${statementDate}
    order by line.number limit 1`.execute(db);

  return rows.map(
    ({ own, other }) =>
      `${own} is ignored here, and is in another account as ${other}. If its file was imported to this ` +
      "account by mistake, so were its balances. Import this account's own statement again, and if " +
      "that does not reach the month's last day, enter the closing balance.",
  );
}

/** Finds the stretches between the bank's balances in which the lines do not add up. */
export async function adviseOn(
  db: Db,
  account: { id: string; opening_date: Day | null },
  statementDate: Day,
): Promise<Pick<BankReconciliation, 'advice' | 'suggested_opening'>> {
  const balances = await readShortfalls(db, account.id, statementDate);

  // Whatever came before a balance that the lines reach has cancelled out.
  const lastReached = balances.findLastIndex(({ shortfall }) => shortfall === 0);
  const advice = balances.flatMap(({ date, shortfall }, index) => {
    const previous = balances[index - 1];
    if (index <= lastReached || shortfall === (previous?.shortfall ?? 0)) return [];

    return previous
      ? aboutGap(previous.date, date, shortfall - previous.shortfall)
      : aboutOpening(account.opening_date, date, shortfall);
  });

  // The balance that is being checked cannot be the opening balance too, or any books would agree.
  const [first] = balances;
  const canSuggest = first && first.date < statementDate && first.shortfall !== 0;
  return {
    advice: [
      ...(await aboutWrongFile(db, account.id, statementDate)),
      ...advice.slice(0, MAX_GAPS),
    ],
    suggested_opening:
      canSuggest && !account.opening_date
        ? { opening_date: addDays(first.date, 1), opening_balance: first.balance }
        : null,
  };
}
