import { formatPeriod } from '../../../common/calendar';
import { sumOf, toCents, toDollars } from '../../../common/money';
import { capitalise } from '../../../common/terms';
import type { Bill } from '../api/records';

/** The filter for the bills that have something left to pay. */
export const UNPAID = { status: ['open', 'overdue'] };

export const isUnpaid = (bill: Bill) => UNPAID.status.includes(bill.status);

export const OVERPAID = { overpaid: 'true' };

/** The API calls an overpaid bill paid or credited, which would hide that money is owed back. */
export const shownStatus = (bill: Bill) => (bill.outstanding < 0 ? 'overpaid' : bill.status);

export const outstandingOn = (bills: Bill[]) =>
  toDollars(sumOf(bills, (bill) => toCents(bill.outstanding)));

export const describeBill = (bill: Pick<Bill, 'description' | 'category'>) =>
  bill.description ?? capitalise(bill.category);

export function periodOf({ period_start, period_end }: Bill): string | null {
  return period_start && formatPeriod({ start_date: period_start, end_date: period_end });
}
