import { addDays, type Day, daysBetween, earlier, later } from '../../../../../common/calendar';
import {
  firstDayOf,
  lastDayOf,
  monthOf,
  monthParts,
  shiftMonth,
} from '../../../../../common/months';

/** A timeline of whole months around today, which converts days to horizontal positions. */
export function scaleAround(today: Day, monthsBack: number, monthsAhead: number) {
  const first = firstDayOf(shiftMonth(monthOf(today), -monthsBack));
  const last = lastDayOf(shiftMonth(monthOf(today), monthsAhead));
  const share = (from: Day, to: Day) =>
    `${(100 * daysBetween(from, to)) / (daysBetween(first, last) + 1)}%`;

  return {
    today,
    months: monthParts(first, last),
    leftOf: (day: Day) => share(first, day),

    /**
     * Returns the position of the visible part of a period, if any. Both ends are inclusive, and
     * null is open-ended.
     */
    place(start: Day | null, end: Day | null) {
      const [from, to] = [later(start ?? first, first), earlier(end ?? last, last)];
      if (from > to) return undefined;

      const style = { left: share(first, from), width: share(from, addDays(to, 1)) };
      return { style, days: daysBetween(from, to) + 1 };
    },
  };
}

export type Scale = ReturnType<typeof scaleAround>;
