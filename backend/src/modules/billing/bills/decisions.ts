import type { Account } from '../../../../../common/billing.js';
import { later } from '../../../../../common/calendar.js';
import { sumOf, type Cents } from '../../../../../common/money.js';
import { Conflict, displayIdOf, type Folded, type Work } from '../../../platform/index.js';
import { isLive, reversalToday } from '../postings/posting.js';
import { standingOn, type Bill, type BillCredit, type BillDraft, type BillVoid } from './bill.js';
import type { BillCategory } from './fields.js';
import { billRecord } from './projection.js';
import { paymentsOf, setOffOn, setOffOverpayments } from './set-offs.js';

const DEBITED: Record<BillCategory, Account | null> = {
  rent: 'rent_cost',
  utilities: 'utilities_cost',
  repair: 'repair_cost',
  service: 'service_cost',
  commission: 'commission_cost',
  other: 'other_cost',
  deposit: 'deposits_lodged',
  refund: null,
};

export function enterBill(work: Work, draft: BillDraft): Promise<Folded<Bill>> {
  const data = { ...draft, account: DEBITED[draft.category] };
  return work.create(billRecord, { type: 'BillEntered', data });
}

/** Negative when a corrected lease has left it overpaid, and there is no other bill to set that against. */
export async function outstandingOnBill(work: Work, bill: Folded<Bill>): Promise<Cents> {
  const paid = sumOf(await paymentsOf(work, [bill.id]), (one) => one.state.amount);
  return standingOn(bill.state) - paid - (await setOffOn(work, bill));
}

/** The last step of every decision that changes what is owed on bills. */
export async function markIfCleared(work: Work, ...billIds: string[]): Promise<void> {
  const bills = await work.findAll(billRecord, billIds);
  const ids = [...billIds, ...(await setOffOverpayments(work, bills))];

  for (const bill of (await work.findAll(billRecord, [...new Set(ids)])).filter(isLive)) {
    const isCleared = (await outstandingOnBill(work, bill)) <= 0;
    if (isCleared === Boolean(bill.state.cleared_on)) continue;

    const paidOn = (await paymentsOf(work, [bill.id])).map((payment) => payment.state.date).sort();
    const data = { cleared_on: isCleared ? (paidOn.at(-1) ?? work.today) : null };
    work.record(billRecord, bill.id, [{ type: isCleared ? 'BillCleared' : 'BillReopened', data }]);
  }
}

/** Leaves `markIfCleared` to its caller. */
export function addCreditNote(work: Work, bill: Folded<Bill>, note: Omit<BillCredit, 'date'>) {
  const data = { ...note, date: later(work.today, bill.state.date) };
  work.record(billRecord, bill.id, [{ type: 'BillCredited', data }]);
}

export async function creditBill(work: Work, bill: Folded<Bill>, note: Omit<BillCredit, 'date'>) {
  addCreditNote(work, bill, note);
  await markIfCleared(work, bill.id);
}

/** An overpayment that was set against them moves on to other bills. */
export async function voidBills(work: Work, bills: Folded<Bill>[], data: BillVoid): Promise<void> {
  const ids = bills.map(({ id }) => id);
  const [payment] = await paymentsOf(work, ids);
  if (payment) {
    const paid = await work.load(billRecord, { id: payment.state.bill_id });
    throw new Conflict(`${displayIdOf(paid)} has a payment. Void ${displayIdOf(payment)} first`);
  }

  for (const id of ids) work.record(billRecord, id, [{ type: 'BillVoided', data }]);
  await markIfCleared(work, ...ids);
}

export function voidBill(work: Work, bill: Folded<Bill>, reason: string): Promise<void> {
  return voidBills(work, [bill], reversalToday(work, reason));
}
