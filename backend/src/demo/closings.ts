import type { Day } from '#common/calendar';
import { firstDayOf, monthOf, shiftMonth, type Month } from '#common/months';

/** The months that were reconciled and closed in their turn. The first closing took the earlier ones along. */
const RECONCILED_MONTHS = 3;

/** Last month's utilities have been billed and recharged by this day of the month. */
const CLOSING_DAY = 12;

interface Closing {
  month: Month;
  day: Day;
}

const closingOf = (month: Month): Closing => ({
  month,
  day: `${shiftMonth(month, 1)}-${CLOSING_DAY}`,
});

/** When the demo's months are closed. In a month's first days, last month is still in progress. */
export function closingsUntil(today: Day) {
  const lastMonth = closingOf(shiftMonth(monthOf(today), -1));
  const latest = lastMonth.day < today ? lastMonth : closingOf(shiftMonth(lastMonth.month, -1));
  const firstMonth = shiftMonth(latest.month, 1 - RECONCILED_MONTHS);

  return {
    all: Array.from({ length: RECONCILED_MONTHS }, (_, index) =>
      closingOf(shiftMonth(firstMonth, index)),
    ),
    latest,
    /** The bank's statements begin on this day. */
    reconciledFrom: firstDayOf(firstMonth),
    openFrom: firstDayOf(shiftMonth(latest.month, 1)),
  };
}
