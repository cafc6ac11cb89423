import { formatDay, type Day } from '../../../../../common/calendar';

/** A tenancy's end date as a cell shows it. One that only holds its room has nothing to show. */
export function formatEndDate(tenancy: { end_date: Day | null; rolling: boolean | null } | null) {
  if (tenancy?.rolling) return 'Rolling';
  return tenancy?.end_date ? formatDay(tenancy.end_date) : null;
}
