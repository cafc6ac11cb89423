import type { Day } from './calendar.js';
import { daysIn, lastDayOf, monthOf, shiftMonth, type Month } from './months.js';

/** The terms that say on which day of the month a period of rent begins. */
export interface BillingCycle {
  start_date: Day;
  billing_cycle?: string | null;
  period_start_day?: number | null;
}

/** A month of rent. Exactly one begins in each calendar month, in which it counts. */
export interface RentPeriod {
  month: Month;
  first: Day;
  last: Day;
  days: number;
}

export const isAnniversary = (terms: Pick<BillingCycle, 'billing_cycle'>) =>
  terms.billing_cycle === 'anniversary';

export function periodStartDay(terms: BillingCycle): number {
  return isAnniversary(terms) ? (terms.period_start_day ?? Number(terms.start_date.slice(8))) : 1;
}

/** That day of a month, or its last day if the month is shorter. */
export function dayIn(month: Month, day: number): Day {
  return `${month}-${String(Math.min(day, daysIn(month))).padStart(2, '0')}`;
}

function periodFrom(month: Month, day: number): RentPeriod {
  const next = shiftMonth(month, 1);
  const [own, following] = [Math.min(day, daysIn(month)), Math.min(day, daysIn(next))];

  const last = following === 1 ? lastDayOf(month) : dayIn(next, following - 1);
  return { month, first: dayIn(month, own), last, days: daysIn(month) - own + following };
}

/** A rent run asks for the same few periods, for every month of every tenancy. */
const knownPeriods = new Map<Month, RentPeriod[]>();

export function periodIn(terms: BillingCycle, month: Month): Readonly<RentPeriod> {
  const day = periodStartDay(terms);
  const byDay = knownPeriods.get(month) ?? [];
  knownPeriods.set(month, byDay);
  return (byDay[day] ??= periodFrom(month, day));
}

/** The month of the period that includes a day. */
export function periodMonthOf(terms: BillingCycle, day: Day): Month {
  const month = monthOf(day);
  return day < dayIn(month, periodStartDay(terms)) ? shiftMonth(month, -1) : month;
}

interface ChangingRent {
  monthly_rent?: number | null;
  /** Earliest first. */
  rent_changes?: { from: Day; monthly_rent: number }[];
}

/** The rent of a lease or a tenancy on a day, in the unit that its terms are in. */
export function rentOn({ monthly_rent, rent_changes = [] }: ChangingRent, day: Day): number {
  return rent_changes.findLast(({ from }) => from <= day)?.monthly_rent ?? monthly_rent ?? 0;
}
