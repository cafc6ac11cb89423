import { addDays, type Day, formatDay, later } from '../../../../../common/calendar';
import { datesBetween, type Recurrence, weekdayOf } from '../../../../../common/recurrence';

/** `Tue 05 Jan 2027` */
export const formatVisitDay = (day: Day) => `${weekdayOf(day).slice(0, 3)} ${formatDay(day)}`;

/** The first few dates from a day on. */
export function nextDates(recurrence: Recurrence, from: Day, count: number): Day[] {
  const farEnough = addDays(later(from, recurrence.first_date), count * recurrence.every * 31);
  return datesBetween(recurrence, from, farEnough).slice(0, count);
}
