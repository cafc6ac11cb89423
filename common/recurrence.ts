import { addDays, daysBetween, earlier, type Day } from './calendar.js';
import { lastDayOf, monthOf, shiftMonth } from './months.js';

export const RECURRENCE_UNITS = ['week', 'month'] as const;

/** A service's date becomes a work order when it is at most this many days away. */
export const VISIT_DAYS_AHEAD = 14;

export interface Recurrence {
  every: number;
  unit: (typeof RECURRENCE_UNITS)[number];
  first_date: Day;
  last_date?: Day | null;
}

/** Each date is counted from the first, so a short month does not pull the later ones forward. */
function nthDate({ every, unit, first_date }: Recurrence, index: number): Day {
  if (unit === 'week') return addDays(first_date, index * every * 7);

  const month = shiftMonth(monthOf(first_date), index * every);
  return earlier(month + first_date.slice(7), lastDayOf(month));
}

/** The dates from one day to another, both included. */
export function datesBetween(recurrence: Recurrence, from: Day, to: Day): Day[] {
  const { every, unit, first_date, last_date } = recurrence;
  const end = earlier(to, last_date ?? to);
  const longestStep = every * (unit === 'week' ? 7 : 31);
  const dates: Day[] = [];

  for (
    let index = Math.max(Math.floor(daysBetween(first_date, from) / longestStep), 0);
    ;
    index++
  ) {
    const date = nthDate(recurrence, index);
    if (date > end) return dates;
    if (date >= from) dates.push(date);
  }
}

export const fallsOn = (recurrence: Recurrence, day: Day) =>
  datesBetween(recurrence, day, day).length > 0;
