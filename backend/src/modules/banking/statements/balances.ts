import type { Day } from '../../../../../common/calendar.js';
import type { Cents } from '../../../../../common/money.js';

/** A row that moves money or states a balance. */
export interface Step {
  row: number;
  date?: Day;
  amount: Cents;
  /** The balance before it. */
  opening?: Cents;
  /** The balance after it. */
  balance?: Cents;
  /** It is a row such as "Opening balance". */
  label?: 'opening' | 'closing';
}

export interface BalanceCheck {
  /** How many balances could be compared with the lines. */
  compared: number;
  mismatches: { row: number; expected: Cents; stated: Cents }[];
}

function walk(steps: Step[]): BalanceCheck {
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

  for (const { row, amount, opening, balance } of steps) {
    compare(row, opening);
    if (expected !== undefined) expected += amount;
    compare(row, balance);
  }
  return check;
}

const byDate = (steps: Step[]) =>
  steps.toSorted((a, b) => (a.date ?? '').localeCompare(b.date ?? ''));

/** Rows that repeat the balances of their day or statement, as OCBC's do, count as one period. */
function inPeriods(steps: Step[]): Step[] {
  const isAlike = (step: Step, other?: Step) =>
    other && step.opening === other.opening && step.balance === other.balance;

  return steps.map((step, at) => ({
    ...step,
    opening: isAlike(step, steps[at - 1]) ? undefined : step.opening,
    balance: isAlike(step, steps[at + 1]) ? undefined : step.balance,
  }));
}

/** A day's only balance is the one at its end, on whichever of its rows it stands. */
function atEndOfDay(steps: Step[]): Step[] {
  const stated = new Map<Day | undefined, Set<Cents>>();
  for (const { date, balance } of steps) {
    if (balance !== undefined)
      stated.set(date, (stated.get(date) ?? new Set<Cents>()).add(balance));
  }

  return steps.map((step, at) => {
    const balances = stated.get(step.date);
    if (balances?.size !== 1) return step;
    return { ...step, balance: steps[at + 1]?.date === step.date ? undefined : [...balances][0] };
  });
}

/** The orders in which the bank may have posted the rows. None runs against all the dates. */
function ordersOf(steps: Step[]): Step[][] {
  const dates = steps.flatMap((step) => step.date ?? []);
  const rises = dates.some((date, at) => date > (dates[at - 1] ?? date));
  const falls = dates.some((date, at) => date < (dates[at - 1] ?? date));
  const reversed = steps.toReversed();

  return [
    ...(rises || !falls ? [steps] : []),
    ...(falls || !rises ? [reversed] : []),
    // Some banks list the days in one order, and each day's rows in the other.
    byDate(steps),
    byDate(reversed),
  ];
}

/** Compares the lines with the file's balances, in the order of its rows that agrees best. */
export function checkBalances(steps: Step[], isPerPeriod: boolean): BalanceCheck {
  if (steps.every((step) => step.balance === undefined)) return walk([]);

  // An opening or a closing balance may be printed at either end, whichever way the rows run.
  const first = steps.findIndex((step) => !step.label);
  const last = steps.findLastIndex((step) => !step.label);
  const atEnds = steps.filter((_, at) => at < first || at > last);
  const ends = (label: Step['label']) => atEnds.filter((step) => step.label === label);
  const check = (order: Step[]) => walk([...ends('opening'), ...order, ...ends('closing')]);

  const rows = steps.slice(first, last + 1);
  const checks = ordersOf(rows).map((order) => check(isPerPeriod ? inPeriods(order) : order));
  const daily = check(atEndOfDay(byDate(rows)));
  if (daily.compared > 0 && daily.mismatches.length === 0) checks.push(daily);

  return checks.reduce((best, one) =>
    one.mismatches.length < best.mismatches.length ? one : best,
  );
}
