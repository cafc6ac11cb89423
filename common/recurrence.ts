import { addDays, daysBetween, earlier, type Day } from './calendar.js';
import { lastDayOf, monthOf, shiftMonth, type Month } from './months.js';

export const RECURRENCE_UNITS = ['week', 'month'] as const;

/** A service's date becomes a work order when it is at most this many days away. */
export const VISIT_DAYS_AHEAD = 14;

export interface Recurrence {
  every: number;
  unit: (typeof RECURRENCE_UNITS)[number];
  first_date: Day;
  last_date?: Day | null;
}

/** The same day of another month, or the last day of a month that is too short. */
export const dateInMonth = (day: Day, month: Month): Day =>
  earlier(month + day.slice(7), lastDayOf(month));

/** Each date is counted from the first, so a short month does not pull the later ones forward. */
function nthDate({ every, unit, first_date }: Recurrence, index: number): Day {
  if (unit === 'week') return addDays(first_date, index * every * 7);
  return dateInMonth(first_date, shiftMonth(monthOf(first_date), index * every));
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

const WEEKDAY = new Intl.DateTimeFormat('en-SG', { weekday: 'long', timeZone: 'UTC' });
const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const SUFFIXES: Partial<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd' };

export const weekdayOf = (day: Day) => WEEKDAY.format(new Date(day));

function dayOfMonth(day: Day): string {
  const date = Number(day.slice(8));
  return date === 31 ? 'the last day' : `the ${date}${SUFFIXES[ORDINALS.select(date)] ?? 'th'}`;
}

/** `Every 2 weeks on Tuesday`, or `Every month on the 15th` */
export function describeRhythm({ every, unit, first_date }: Recurrence): string {
  const step = every === 1 ? unit : `${every} ${unit}s`;
  return `Every ${step} on ${unit === 'week' ? weekdayOf(first_date) : dayOfMonth(first_date)}`;
}
