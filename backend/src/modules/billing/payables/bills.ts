import { later } from '#common/calendar';
import { formatCents, sumOf, type Cents } from '#common/money';
import { Conflict } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { displayIdOf, idsOf, type LoadedRecord } from '#platform/records';
import { mainTenantOf, type Tenancy } from '#modules/leasing';
import {
  billRecord,
  DEBIT_ACCOUNTS,
  netBillAmount,
  type Bill,
  type BillCredit,
  type BillDraft,
  type BillVoid,
} from '../records/bill.js';
import { checkNotVoid, documentDates, isPosted, reversalToday } from '../records/posting.js';
import { keepBatchesInStep } from './batched-bills.js';
import { netSetOff, paymentsOf, setOffOverpayments } from './set-offs.js';

export function enterBill(work: UnitOfWork, draft: BillDraft): Promise<LoadedRecord<Bill>> {
  const data = { ...draft, account: draft.account ?? DEBIT_ACCOUNTS[draft.category] };
  return work.create(billRecord, { type: 'BillEntered', data });
}

/** Negative when a lease correction left the bill overpaid, with no other bill to set off against. */
export async function outstandingOnBill(
  work: UnitOfWork,
  bill: LoadedRecord<Bill>,
): Promise<Cents> {
  const paid = sumOf(await paymentsOf(work, [bill.id]), (one) => one.state.amount);
  return netBillAmount(bill.state) - paid - (await netSetOff(work, bill));
}

/** Refuses to pay or credit a void bill, or more than is outstanding. `name` is for the message. */
export async function checkIsOutstanding(
  work: UnitOfWork,
  bill: LoadedRecord<Bill>,
  amount: Cents,
  name = 'this bill',
) {
  checkNotVoid(bill);

  const outstanding = Math.max(await outstandingOnBill(work, bill), 0);
  if (amount > outstanding) {
    const message = `Only ${formatCents(outstanding)} is outstanding on ${name}`;
    throw new Conflict(message, { amount: message });
  }
}

/**
 * The last step of every decision that changes what is owed on bills. Sets off overpayments,
 * marks each affected bill as cleared or reopened, and keeps its payment batch in step.
 */
export async function rebalanceBills(work: UnitOfWork, ...billIds: string[]): Promise<void> {
  const bills = await work.findAll(billRecord, billIds);
  const ids = [...billIds, ...(await setOffOverpayments(work, bills))];

  for (const bill of (await work.findAll(billRecord, [...new Set(ids)])).filter(isPosted)) {
    const isCleared = (await outstandingOnBill(work, bill)) <= 0;
    if (isCleared === Boolean(bill.state.cleared_on)) continue;

    const paidOn = (await paymentsOf(work, [bill.id])).map((payment) => payment.state.date).sort();
    const data = { cleared_on: isCleared ? (paidOn.at(-1) ?? work.today) : null };
    work.record(billRecord, bill.id, [{ type: isCleared ? 'BillCleared' : 'BillReopened', data }]);
  }
  await keepBatchesInStep(work, ids, outstandingOnBill);
}

/** The caller must run `rebalanceBills` afterwards. */
export function addCreditNote(
  work: UnitOfWork,
  bill: LoadedRecord<Bill>,
  note: Omit<BillCredit, 'date'>,
) {
  const data = { ...note, date: later(work.today, bill.state.date) };
  work.record(billRecord, bill.id, [{ type: 'BillCredited', data }]);
}

/** Any overpayment that was set off against these bills moves to other bills. */
export async function voidBills(
  work: UnitOfWork,
  bills: LoadedRecord<Bill>[],
  data: BillVoid,
): Promise<void> {
  const ids = idsOf(bills);
  const [payment] = await paymentsOf(work, ids);
  if (payment) {
    const paid = await work.load(billRecord, { id: payment.state.bill_id });
    throw new Conflict(`${displayIdOf(paid)} has a payment. Void ${displayIdOf(payment)} first`);
  }

  for (const id of ids) work.record(billRecord, id, [{ type: 'BillVoided', data }]);
  await rebalanceBills(work, ...ids);
}

export function voidBill(
  work: UnitOfWork,
  bill: LoadedRecord<Bill>,
  reason: string,
): Promise<void> {
  return voidBills(work, [bill], reversalToday(work, reason));
}

/** A refund bill has no journal entry. Its settlement or adjustment posts the payable. */
export function enterRefundBill(
  work: UnitOfWork,
  tenancy: LoadedRecord<Tenancy>,
  { date, amount }: Pick<Bill, 'date' | 'amount'>,
  refundLabel: string,
) {
  return enterBill(work, {
    ...documentDates(date),
    property_id: tenancy.state.property_id,
    tenancy_id: tenancy.id,
    payee_id: mainTenantOf(tenancy.state),
    category: 'refund',
    description: `${refundLabel} on Tenancy ${displayIdOf(tenancy)}`,
    amount,
  });
}
