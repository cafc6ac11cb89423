import { addDays, type Day, dayInSingapore, daysBetween } from '../../../../../common/calendar';

const inUtc = (options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat('en-SG', { ...options, timeZone: 'UTC' });

const LONG_DAY = inUtc({ weekday: 'long', day: 'numeric', month: 'long' });
const WEEKDAY = inUtc({ weekday: 'short' });

/** `Monday, 4 January` */
export const formatLongDay = (day = dayInSingapore()) => LONG_DAY.format(new Date(day));
export const formatWeekday = (day: Day) => WEEKDAY.format(new Date(day));

export const mondayOf = (day: Day) => addDays(day, -((new Date(day).getUTCDay() + 6) % 7));

/** The whole weeks, from Monday to Sunday, that cover a period. */
export function weeksCovering(first: Day, last: Day): Day[][] {
  const start = mondayOf(first);
  return Array.from({ length: Math.floor(daysBetween(start, last) / 7) + 1 }, (_, week) =>
    Array.from({ length: 7 }, (_, day) => addDays(start, week * 7 + day)),
  );
}
