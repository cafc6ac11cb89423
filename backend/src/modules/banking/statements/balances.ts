import { addDays, earlier, later, type Day } from '#common/calendar';
import { sumOf, type Cents } from '#common/money';
import { lastDayOf, monthOf } from '#common/months';

/** A row that moves money or states a balance. */
export interface BalanceRow {
  row: number;
  date?: Day;
  amount: Cents;
  /** The balance before the row. */
  opening?: Cents;
  /** The balance after the row. */
  balance?: Cents;
  /** Set for a row such as "Opening balance". */
  label?: 'opening' | 'closing';
}

/** A file's balances show what the account held at the end of each day from `from` to `to`. */
export interface StatedBalances {
  /** Before the first of its lines. */
  opening: Cents;
  from: Day;
  to: Day;
}

export interface DatedAmount {
  date: Day;
  amount: Cents;
}

/** At the end of a day. `lines` are all those of the file. */
export const balanceOn = (day: Day, { opening }: StatedBalances, lines: DatedAmount[]) =>
  opening + sumOf(lines, ({ date, amount }) => (date <= day ? amount : 0));

export interface BalanceCheck {
  /** How many balances could be compared with the lines. */
  compared: number;
  mismatches: { row: number; expected: Cents; stated: Cents }[];
  /** Only where the balances agree with the lines, and can be read in one way only. */
  stated?: StatedBalances;
}

function compareRunningBalance(balanceRows: BalanceRow[]): BalanceCheck {
  const check: BalanceCheck = { compared: 0, mismatches: [] };
  let expected: Cents | undefined;

  const compare = (row: number, stated: Cents | undefined) => {
    if (stated === undefined) return;
    if (expected !== undefined) {
      check.compared += 1;
      if (expected !== stated) check.mismatches.push({ row, expected, stated });
    }
    expected = stated;
  };

  for (const { row, amount, opening, balance } of balanceRows) {
    compare(row, opening);
    if (expected !== undefined) expected += amount;
    compare(row, balance);
  }
  return check;
}

/** The day at whose end a file's first balance stood. A balance brought forward may bear either date. */
function dayBefore(first: BalanceRow, firstDay: Day): Day {
  const { date = firstDay, label } = first;
  if (label !== 'opening') return addDays(date, -1);

  const isMonthEnd = date < firstDay && date === lastDayOf(monthOf(date));
  return isMonthEnd ? date : addDays(earlier(date, firstDay), -1);
}

/** The days after a file's last balance are left out, since only its lines would vouch for them. */
function statedBy(order: BalanceRow[], { compared }: BalanceCheck): StatedBalances | undefined {
  const isStated = ({ opening, balance }: BalanceRow) => (opening ?? balance) !== undefined;
  const [firstAt, lastAt] = [order.findIndex(isStated), order.findLastIndex(isStated)];
  const [first, last] = [order[firstAt], order[lastAt]];
  const moves = order.filter(({ amount }) => amount !== 0);
  const days = (moves[0] ? moves : order).flatMap(({ date }) => date ?? []).sort();
  const [firstDay, lastDay] = [days[0], days.at(-1)];
  if (!first || !last || !firstDay || !lastDay) return undefined;
  // Nothing shows where a single balance without a label stands among several rows.
  if (compared === 0 && !first.label && moves.length > 1) return undefined;

  const before = sumOf(order.slice(0, firstAt), ({ amount }) => amount);
  const opening = (first.opening ?? (first.balance ?? 0) - first.amount) - before;
  const unstated = order
    .slice(last.balance === undefined ? lastAt : lastAt + 1)
    .flatMap(({ amount, date }) => (amount !== 0 && date ? date : []))
    .sort();
  const to = unstated[0] ? addDays(unstated[0], -1) : later(last.date ?? lastDay, lastDay);
  return { opening, from: first.label === 'closing' ? to : dayBefore(first, firstDay), to };
}

const byDate = (balanceRows: BalanceRow[]) =>
  balanceRows.toSorted((a, b) => (a.date ?? '').localeCompare(b.date ?? ''));

/** Rows that repeat the balances of their day or statement, as OCBC's do, count as one period. */
function inPeriods(balanceRows: BalanceRow[]): BalanceRow[] {
  const isAlike = (balanceRow: BalanceRow, other?: BalanceRow) =>
    other && balanceRow.opening === other.opening && balanceRow.balance === other.balance;

  return balanceRows.map((balanceRow, at) => ({
    ...balanceRow,
    opening: isAlike(balanceRow, balanceRows[at - 1]) ? undefined : balanceRow.opening,
    balance: isAlike(balanceRow, balanceRows[at + 1]) ? undefined : balanceRow.balance,
  }));
}

/** A day's only balance is taken as its closing balance, whichever of the day's rows has it. */
function atEndOfDay(balanceRows: BalanceRow[]): BalanceRow[] {
  const stated = new Map<Day | undefined, Set<Cents>>();
  for (const { date, balance } of balanceRows) {
    if (balance !== undefined)
      stated.set(date, (stated.get(date) ?? new Set<Cents>()).add(balance));
  }

  return balanceRows.map((balanceRow, at) => {
    const balances = stated.get(balanceRow.date);
    if (balances?.size !== 1) return balanceRow;
    return {
      ...balanceRow,
      balance: balanceRows[at + 1]?.date === balanceRow.date ? undefined : [...balances][0],
    };
  });
}

/** The orders in which the bank may have posted the rows. An order that contradicts every date is left out. */
function ordersOf(balanceRows: BalanceRow[]): BalanceRow[][] {
  const dates = balanceRows.flatMap((balanceRow) => balanceRow.date ?? []);
  const rises = dates.some((date, at) => date > (dates[at - 1] ?? date));
  const falls = dates.some((date, at) => date < (dates[at - 1] ?? date));
  const reversed = balanceRows.toReversed();

  return [
    ...(rises || !falls ? [balanceRows] : []),
    ...(falls || !rises ? [reversed] : []),
    // Some banks list the days in one order, and each day's rows in the other.
    byDate(balanceRows),
    byDate(reversed),
  ];
}

/** Compares the lines with the file's balances, in the order of its rows that agrees best. */
export function checkBalances(balanceRows: BalanceRow[], isPerPeriod: boolean): BalanceCheck {
  if (balanceRows.every((balanceRow) => balanceRow.balance === undefined))
    return compareRunningBalance([]);

  // An opening or a closing balance may be printed at either end, whichever way the rows run.
  const first = balanceRows.findIndex((balanceRow) => !balanceRow.label);
  const last = balanceRows.findLastIndex((balanceRow) => !balanceRow.label);
  const atEnds = balanceRows.filter((_, at) => at < first || at > last);
  const labelled = (label: BalanceRow['label']) =>
    atEnds.filter((balanceRow) => balanceRow.label === label);
  const check = (rows: BalanceRow[]): BalanceCheck => {
    const order = [...labelled('opening'), ...rows, ...labelled('closing')];
    const found = compareRunningBalance(order);
    return { ...found, stated: found.mismatches[0] ? undefined : statedBy(order, found) };
  };

  const rows = balanceRows.slice(first, last + 1);
  const checks = ordersOf(rows).map((order) => check(isPerPeriod ? inPeriods(order) : order));
  const daily = check(atEndOfDay(byDate(rows)));
  if (daily.compared > 0 && daily.mismatches.length === 0) checks.push(daily);

  const best = checks.reduce((a, b) => (b.mismatches.length < a.mismatches.length ? b : a));
  const openings = new Set(checks.flatMap(({ stated }) => stated?.opening ?? []));
  return openings.size > 1 ? { ...best, stated: undefined } : best;
}
