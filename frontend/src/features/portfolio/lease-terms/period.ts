import {
  addDays,
  addMonths,
  type Day,
  daysBetween,
  monthsIn,
} from '../../../../../common/calendar';
import { type BillingCycle, periodIn, periodMonthOf } from '../../../../../common/rent-periods';
import { formatCount } from '../../../ui/format';

interface Period {
  start_date: Day;
  /** Null for a tenancy that is rolling, or has no terms yet. */
  end_date: Day | null;
}

/** An expiry this close is shown in days, and highlighted. */
export const EXPIRY_NOTICE_DAYS = 60;

/** The last day of the last of these periods. */
export function lastDayOf(periods: Period[]): Day | undefined {
  return periods
    .flatMap(({ end_date }) => end_date ?? [])
    .sort()
    .at(-1);
}

/** The day after the last tenancy ends, or today if that day has passed. */
export function nextFreeDay(periods: Period[], today: Day): Day | null {
  const last = lastDayOf(periods);
  if (!last) return null;
  return last < today ? today : addDays(last, 1);
}

interface Renewable {
  end_date: Day;
  renewal_months?: number | null;
  term?: number | null;
}

/** A renewal runs for the agreed renewal months, or else for the same term again. */
export function renewalPeriod({ end_date, renewal_months, term }: Renewable) {
  const start_date = addDays(end_date, 1);
  return { start_date, end_date: addDays(addMonths(start_date, renewal_months || term || 12), -1) };
}

/** A lease that is entered late has had its earlier periods billed elsewhere. */
export function suggestedBillFrom(terms: BillingCycle | null, today: Day): Day | null {
  const current = terms && periodIn(terms, periodMonthOf(terms, today));
  return current && terms.start_date < current.first ? current.first : null;
}

/** `Today`, `45 days` or `14 months`; null once the last day has passed. */
export function timeLeft(lastDay: Day, today: Day): string | null {
  const days = daysBetween(today, lastDay);
  if (days < 0) return null;
  if (days === 0) return 'Today';
  if (days <= EXPIRY_NOTICE_DAYS) return formatCount(days, 'day');
  return formatCount(Math.round(monthsIn(today, lastDay)), 'month');
}
