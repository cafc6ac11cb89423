import type { Day } from '#common/calendar';
import type { PAYBACK_STATUSES } from '#common/inventory';
import { sumOf, type Cents } from '#common/money';
import { firstDayOf, lastDayOf, monthOf, monthParts, shiftMonth, type Month } from '#common/months';
import type { OneOf } from '#platform/records';

/** How many whole months give the recent rate. */
const RECENT_MONTHS = 3;

/** A later month would only suggest a precision that there is not. */
const MAX_MONTHS_AHEAD = 600;

export interface MonthFigures {
  month: Month;
  income: Cents;
  costs: Cents;
  /** What is spent once, on furniture, renovations and stamp duty, less any share that others bear. */
  fit_out: Cents;
}

/** Every month from the first with a cost to this one. What is billed ahead does not count yet. */
function accumulate(figures: MonthFigures[], thisMonth: Month) {
  // A cost that was voided after its month had been closed is undone only in a later month.
  const hasCosts = sumOf(figures, ({ costs }) => costs) > 0;
  const first = hasCosts && figures.find(({ costs }) => costs > 0)?.month;
  const parts = first ? monthParts(firstDayOf(first), firstDayOf(thisMonth)) : [];
  let cumulative = 0;

  return parts.map(({ month }) => {
    const { income = 0, costs = 0, fit_out = 0 } = figures.find((one) => one.month === month) ?? {};
    cumulative += income - costs;
    return { month, income, fit_out, margin: income - costs, cumulative };
  });
}

type Months = ReturnType<typeof accumulate>;

/**
 * Leaves out this month, of which only some may be billed, the months up to the first with income, which
 * is seldom let in full, and the fit-out, which does not recur. An early loss may be a home still filling.
 */
function recentRate(months: Months) {
  const firstLet = months.findIndex(({ income }) => income > 0);
  const recent = firstLet < 0 ? [] : months.slice(firstLet + 1, -1).slice(-RECENT_MONTHS);
  const total = sumOf(recent, ({ margin, fit_out }) => margin + fit_out);

  return total > 0 || recent.length === RECENT_MONTHS
    ? { count: recent.length, rate: Math.round(total / recent.length) }
    : { count: 0, rate: null };
}

/** Where this month would end at the recent rate, however much of it has been billed so far. */
function monthEndAt(months: Months, rate: Cents | null): Cents | null {
  const [previous, latest] = months.slice(-2);
  return previous && latest && rate !== null ? previous.cumulative + rate - latest.fit_out : null;
}

function verdict(
  months: Months,
  rate: Cents | null,
): { status: OneOf<typeof PAYBACK_STATUSES>; month?: Month } {
  const latest = months.at(-1);
  if (!latest) return { status: 'no_costs' };

  // A property that has fallen behind again, as after a second renovation, has to pay back again.
  const sinceLastBehind = months[months.findLastIndex(({ cumulative }) => cumulative < 0) + 1];
  if (sinceLastBehind) return { status: 'paid_back', month: sinceLastBehind.month };

  const monthEnd = monthEndAt(months, rate);
  if (rate === null || monthEnd === null) return { status: 'too_early' };

  const monthsToGo = monthEnd >= 0 ? 0 : rate > 0 ? Math.ceil(-monthEnd / rate) : Infinity;
  return monthsToGo <= MAX_MONTHS_AHEAD
    ? { status: 'expected', month: shiftMonth(latest.month, monthsToGo) }
    : { status: 'never' };
}

/** A forecast needs the whole of its last month's margin, so the lease has to last through that month. */
function isWithin(
  leaseEnd: Day | null,
  { status, month }: ReturnType<typeof verdict>,
): boolean | null {
  if (!leaseEnd) return null;
  if (!month) return status === 'never' ? false : null;
  return (status === 'paid_back' ? firstDayOf(month) : lastDayOf(month)) <= leaseEnd;
}

/** `figures` are in the order of their months. */
export function forecastPayback(figures: MonthFigures[], today: Day, leaseEnd: Day | null) {
  const months = accumulate(figures, monthOf(today));
  const { rate, count } = recentRate(months);
  const found = verdict(months, rate);
  const { status, month = null } = found;

  return {
    months,
    status,
    month,
    rate,
    rateMonths: count,
    monthEnd: monthEndAt(months, rate),
    isWithinLease: isWithin(leaseEnd, found),
  };
}
