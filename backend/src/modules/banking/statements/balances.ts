import type { Day } from '#common/calendar';
import type { Cents } from '#common/money';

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

export interface BalanceCheck {
  /** How many balances could be compared with the lines. */
  compared: number;
  mismatches: { row: number; expected: Cents; stated: Cents }[];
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
  const check = (order: BalanceRow[]) =>
    compareRunningBalance([...labelled('opening'), ...order, ...labelled('closing')]);

  const rows = balanceRows.slice(first, last + 1);
  const checks = ordersOf(rows).map((order) => check(isPerPeriod ? inPeriods(order) : order));
  const daily = check(atEndOfDay(byDate(rows)));
  if (daily.compared > 0 && daily.mismatches.length === 0) checks.push(daily);

  return checks.reduce((best, one) =>
    one.mismatches.length < best.mismatches.length ? one : best,
  );
}
