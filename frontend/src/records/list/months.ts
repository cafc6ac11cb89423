import { dayInSingapore } from '../../../../common/calendar';
import { formatMonth, monthOf, shiftMonth } from '../../../../common/months';
import type { Choice } from '../../ui/choices';
import type { ListFilter } from '../../ui/table/table';

const MONTHS_AHEAD = 3;
const MONTHS_OFFERED = 120;

export const thisMonth = () => monthOf(dayInSingapore());

/** Newest first. Months are chosen from a list, as Firefox and Safari have no month input. */
export function monthChoices(): Choice[] {
  const newest = shiftMonth(thisMonth(), MONTHS_AHEAD);

  return Array.from({ length: MONTHS_OFFERED }, (_, back) => {
    const month = shiftMonth(newest, -back);
    return { id: month, name: formatMonth(month) };
  });
}

export function monthFilter(): ListFilter {
  return { source: 'month', label: 'Month', all: 'All Months', choices: monthChoices() };
}
