import { formatPeriod } from '../../../common/calendar';
import { capitalise } from '../../../common/terms';
import type { Bill } from '../api/records';

/** The filter for the bills that have something left to pay. */
export const UNPAID = { status: ['open', 'overdue'] };

export const isUnpaid = (bill: Bill) => UNPAID.status.includes(bill.status);

export const describeBill = (bill: Pick<Bill, 'description' | 'category'>) =>
  bill.description ?? capitalise(bill.category);

export function periodOf({ period_start, period_end }: Bill): string | null {
  return period_start && formatPeriod({ start_date: period_start, end_date: period_end });
}
