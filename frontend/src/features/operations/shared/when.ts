import { type Day, daysBetween, formatDay } from '../../../../../common/calendar';
import { counted } from '../../../../../common/terms';
import { joinNonEmpty, type Maybe } from '../../../ui/format';

/** `14:30` is `2:30 pm`. */
export function formatTime(time: string): string {
  const hour = Number(time.slice(0, 2));
  return `${hour % 12 || 12}${time.slice(2)} ${hour < 12 ? 'am' : 'pm'}`;
}

/** `05 Jan 2027, 2:30 pm`, or nothing without a day. */
export const formatWhen = (day: Maybe<Day>, time?: Maybe<string>) =>
  day ? joinNonEmpty(', ', formatDay(day), time && formatTime(time)) : null;

/** When unfinished work is due: `3 days overdue`, `Today, 2:30 pm`, `Tomorrow`, or else its date. */
export function formatDue(day: Day, time: Maybe<string>, today: Day): string {
  const days = daysBetween(today, day);
  if (days < 0) return `${counted(-days, 'day')} overdue`;
  return joinNonEmpty(
    ', ',
    ['Today', 'Tomorrow'][days] ?? formatDay(day),
    time && formatTime(time),
  );
}
