import type { Day } from '../../../../../common/calendar.js';
import { sumOf, type Cents } from '../../../../../common/money.js';
import type { Month } from '../../../../../common/months.js';

/** A bill of a property lease, before anything is set against it. */
export interface LeaseDebt {
  id: string;
  lease_id?: string;
  category: string;
  month: Month;
  due_date: Day;
  /** What stands on it, less its payments. Negative when it is overpaid. */
  unpaid: Cents;
}

/** The part of one bill's overpayment that pays another. */
export interface SetOff {
  from: string;
  to: string;
  amount: Cents;
}

const isSameRent = (one: LeaseDebt, other: LeaseDebt) =>
  one.lease_id === other.lease_id && one.month === other.month && one.category === other.category;

export function totalBetween(setOffs: SetOff[], from: string, to: string): Cents {
  const between = setOffs.filter((one) => one.from === from && one.to === to);
  return sumOf(between, (one) => one.amount);
}

/**
 * Where the overpayments among one landlord's bills belong. Each goes first to its own month, so
 * that correcting a lease back undoes the set-off. Then what was set off before stays as far as it
 * can, and the rest goes to the bills that are due first.
 */
export function allocateOverpayments(debts: LeaseDebt[], before: SetOff[]): SetOff[] {
  const byDueDate = [...debts].sort((a, b) => a.due_date.localeCompare(b.due_date));
  const left = new Map(debts.map(({ id, unpaid }) => [id, unpaid]));
  const setOffs: SetOff[] = [];

  const setOff = (from: string, to: string, limit = Infinity) => {
    const [spare, needed] = [-(left.get(from) ?? 0), left.get(to) ?? 0];
    const amount = Math.min(spare, needed, limit);
    if (amount <= 0) return;

    left.set(from, amount - spare).set(to, needed - amount);
    setOffs.push({ from, to, amount });
  };
  const setOffWhere = (fits: (from: LeaseDebt, to: LeaseDebt) => boolean) => {
    for (const from of byDueDate.filter(({ unpaid }) => unpaid < 0)) {
      for (const to of byDueDate) if (fits(from, to)) setOff(from.id, to.id);
    }
  };

  setOffWhere(isSameRent);
  for (const { from, to, amount } of before) setOff(from, to, amount);
  setOffWhere(() => true);
  return setOffs;
}
