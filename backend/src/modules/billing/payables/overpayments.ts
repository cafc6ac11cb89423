import type { Day } from '#common/calendar';
import type { Cents } from '#common/money';
import type { Month } from '#common/months';
import type { BillCategory, SetOff } from '../records/bill.js';

/** A bill of a property lease, or the landlord's share of a repair's bill, before any set-off. */
export interface LeaseDebt {
  id: string;
  lease_id?: string | null;
  /** The landlord. */
  payee_id?: string | null;
  category: BillCategory | 'landlord_share';
  month: Month;
  /** For a landlord's share, the date of the repair's bill. */
  due_date: Day;
  period_start?: Day | null;
  /** The net amount less payments, plus what the landlord repaid. Negative when the bill is overpaid, and for a landlord's share. */
  unpaid: Cents;
}

const isSameLandlord = (one: LeaseDebt, other: LeaseDebt) => one.payee_id === other.payee_id;

const isSameRent = (one: LeaseDebt, other: LeaseDebt) =>
  one.lease_id === other.lease_id && one.month === other.month && one.category === other.category;

/** A share goes to its own lease's rent. One that outlasts the lease goes on to the landlord's next. */
function canPay(from: LeaseDebt, to: LeaseDebt): boolean {
  if (from.category !== 'landlord_share') return isSameLandlord(from, to);

  const isLaterLease = isSameLandlord(from, to) && (to.period_start ?? '') > from.due_date;
  return to.category === 'rent' && (to.lease_id === from.lease_id || isLaterLease);
}

/**
 * Allocates the overpayments and landlords' shares among one property's lease bills. An overpayment
 * goes first to bills for the same month, so that reverting a lease correction undoes the set-off.
 * Existing set-offs are kept next, as far as possible, and the rest goes to the bills that are due first.
 */
export function allocateOverpayments(debts: LeaseDebt[], before: SetOff[]): SetOff[] {
  const byDueDate = [...debts].sort((a, b) => a.due_date.localeCompare(b.due_date));
  const left = new Map(debts.map(({ id, unpaid }) => [id, unpaid]));
  const setOffs: SetOff[] = [];

  const setOff = (from: string, to: string, limit = Infinity) => {
    const [available, needed] = [-(left.get(from) ?? 0), left.get(to) ?? 0];
    const amount = Math.min(available, needed, limit);
    if (amount <= 0) return;

    left.set(from, amount - available).set(to, needed - amount);
    setOffs.push({ from, to, amount });
  };
  const setOffWhere = (matches: (from: LeaseDebt, to: LeaseDebt) => boolean) => {
    for (const from of byDueDate.filter(({ unpaid }) => unpaid < 0)) {
      for (const to of byDueDate) if (canPay(from, to) && matches(from, to)) setOff(from.id, to.id);
    }
  };

  setOffWhere(isSameRent);
  for (const { from, to, amount } of before) setOff(from, to, amount);
  setOffWhere(() => true);
  return setOffs;
}
