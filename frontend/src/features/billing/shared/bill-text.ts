import { formatPeriod } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import { capitalise } from '../../../../../common/terms';
import type { Bill, SetOff } from '../../../api/generated/types';
import { totalOf } from '../../../ui/money';

/** The filter for the bills that have something left to pay. */
export const UNPAID = { status: ['open', 'overdue'] };

export const isUnpaid = (bill: Bill) => UNPAID.status.includes(bill.status);

/** The payment batch that is going to pay a bill. */
export const openBatchOf = ({ payment_batch: batch }: Bill) =>
  batch?.status === 'paid' ? null : batch;

export function whyNotBatchable(bill: Bill): string | undefined {
  const batch = openBatchOf(bill);
  if (batch) return `Already in ${batch.batch_number}`;
  if (!isUnpaid(bill)) return 'Nothing to pay';
  return bill.payee ? undefined : 'No payee';
}

export const OVERPAID = { overpaid: 'true' };

/** The API calls an overpaid bill paid or credited, which would hide that money is owed back. */
export const shownStatus = (bill: Bill) => (bill.outstanding < 0 ? 'overpaid' : bill.status);

export const outstandingOn = (bills: Bill[]) => totalOf(bills, 'outstanding');

export const describeBill = (bill: Pick<Bill, 'description' | 'category'>) =>
  bill.description ?? capitalise(bill.category);

export function describeSetOff({ work_order, reference, amount }: SetOff): string {
  if (work_order) return `Landlord's share of ${work_order.work_order_number}`;
  return amount > 0 ? `Overpaid on ${reference}` : `Set against ${reference}`;
}

/** Why less is to be paid than was billed. Empty if nothing is set against the bill. */
export const describeReductions = ({ set_offs }: Bill) =>
  set_offs
    .filter(({ amount }) => amount > 0)
    .map((one) => `${describeSetOff(one)}: ${formatDollars(one.amount)} off`)
    .join('. ');

export function periodOf({ period_start, period_end }: Bill): string | null {
  return period_start && formatPeriod({ start_date: period_start, end_date: period_end });
}
