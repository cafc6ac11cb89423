import { sql } from 'kysely';
import { addDays, earlier, formatDay, type Day } from '#common/calendar';
import { formatCents, type Cents } from '#common/money';
import { formatMonth, lastDayOf, monthOf, monthParts } from '#common/months';
import { action } from '#platform/define';
import { Requires, type UnitOfWork } from '#platform/eventing';
import { closedThrough } from '#modules/journal';
import { bankAccountOf, IS_LINE_OF_ACCOUNT } from '../accounts/lookup.js';
import { saveStatementBalance, statementBalancesOf } from '../accounts/statement-balance.js';
import { balanceOn, type DatedAmount, type StatedBalances } from './balances.js';

/** A mistyped year must not fill a commit with month ends. */
const MAX_MONTH_ENDS = 120;

@Requires('post')
export class RecordStatementBalances {
  bank_account!: string;
  stated!: StatedBalances;
  /** All the file's lines. */
  lines!: DatedAmount[];
}

const monthEndsBetween = (from: Day, to: Day) =>
  monthParts(from, to)
    .map(({ month }) => lastDayOf(month))
    .filter((day) => day <= to)
    .slice(-MAX_MONTH_ENDS);

async function countLinesByDay(work: UnitOfWork, accountId: string) {
  const { rows } = await sql<{ date: Day; count: number }>`
    select line.date, count(*) from bank_accounts as account, bank_lines as line
    where account.id = ${accountId} and ${IS_LINE_OF_ACCOUNT} group by 1`.execute(work.db);
  return new Map(rows.map(({ date, count }) => [date, count]));
}

/** The days whose end the file shows. A file may begin or end within a day, and today is not over. */
function wholeDaysOf(
  { stated, lines }: RecordStatementBalances,
  stored: Map<Day, number>,
  today: Day,
) {
  const isWhole = (day: Day) =>
    lines.filter(({ date }) => date === day).length >= (stored.get(day) ?? 0);
  const firstDay = addDays(stated.from, 1);

  return {
    from: isWhole(firstDay) ? stated.from : firstDay,
    to: earlier(isWhole(stated.to) ? stated.to : addDays(stated.to, -1), addDays(today, -1)),
  };
}

/** One statement ends and the next begins with the same balance, so that held at the month ends between. */
function monthEndsInPauses(known: Map<Day, Cents>, daysWithLines: Day[]): [Day, Cents][] {
  const balances = [...known].sort(([a], [b]) => a.localeCompare(b));

  return balances.flatMap(([from, balance], index) => {
    const [to, next] = balances[index + 1] ?? [];
    if (!to || next !== balance || daysWithLines.some((day) => day > from && day <= to)) return [];

    return monthEndsBetween(from, to)
      .filter((day) => !known.has(day))
      .map((day): [Day, Cents] => [day, balance]);
  });
}

/** Keeps the file's balances at its two ends, and at each month's end. Its lines are stored already. */
export const recordBalances = action(RecordStatementBalances, async (work, command) => {
  const bank_account_id = await bankAccountOf(work, command);
  const stored = await statementBalancesOf(work, bank_account_id);
  const lineCounts = await countLinesByDay(work, bank_account_id);
  const { from, to } = wholeDaysOf(command, lineCounts, work.today);
  if (from > to) return [];

  // An earlier file may have ended within one of these days.
  const covered = [...stored.keys()].filter((day) => day >= from && day <= to);
  const inFile = [from, ...monthEndsBetween(from, to), ...covered, to].map((day): [Day, Cents] => [
    day,
    balanceOn(day, command.stated, command.lines),
  ]);
  const before = [...stored.values()].flatMap(({ date, balance }): [Day, Cents][] =>
    balance === null ? [] : [[date, balance]],
  );
  const inPauses = monthEndsInPauses(new Map([...before, ...inFile]), [...lineCounts.keys()]);
  const closed = await closedThrough(work.db);

  for (const [date, balance] of new Map([...inFile, ...inPauses])) {
    const old = stored.get(date);
    const isClosed = closed !== null && monthOf(date) <= closed;

    if (!isClosed && !(old?.is_typed && old.balance !== null)) {
      await saveStatementBalance(work, { bank_account_id, date, balance, is_typed: false }, old);
    } else if (old?.balance != null && old.balance !== balance) {
      const why = isClosed ? `${formatMonth(monthOf(date))} is closed` : 'it was typed in';
      work.warn(
        `This file gives a balance of ${formatCents(balance)} on ${formatDay(date)}. ` +
          `The reconciliation keeps ${formatCents(old.balance)}, because ${why}`,
      );
    }
  }
  return [];
});
