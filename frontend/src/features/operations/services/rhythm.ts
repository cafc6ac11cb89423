import { addDays, type Day, formatDay, later } from '../../../../../common/calendar';
import { datesBetween, type Recurrence } from '../../../../../common/recurrence';

const WEEKDAY = new Intl.DateTimeFormat('en-SG', { weekday: 'long', timeZone: 'UTC' });
const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const SUFFIXES: Partial<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd' };

const weekdayOf = (day: Day) => WEEKDAY.format(new Date(day));

/** `Tue 05 Jan 2027` */
export const formatVisitDay = (day: Day) => `${weekdayOf(day).slice(0, 3)} ${formatDay(day)}`;

function dayOfMonth(day: Day): string {
  const date = Number(day.slice(8));
  return date === 31 ? 'the last day' : `the ${date}${SUFFIXES[ORDINALS.select(date)] ?? 'th'}`;
}

/** `Every 2 weeks on Tuesday`, or `Every month on the 15th` */
export function describeRhythm({ every, unit, first_date }: Recurrence): string {
  const step = every === 1 ? unit : `${every} ${unit}s`;
  return `Every ${step} on ${unit === 'week' ? weekdayOf(first_date) : dayOfMonth(first_date)}`;
}

/** The first few dates from a day on. */
export function nextDates(recurrence: Recurrence, from: Day, count: number): Day[] {
  const farEnough = addDays(later(from, recurrence.first_date), count * recurrence.every * 31);
  return datesBetween(recurrence, from, farEnough).slice(0, count);
}
