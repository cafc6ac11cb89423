import type { Day } from '#common/calendar';
import { checkTransition } from '#platform/define';
import { Conflict } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { displayIdOf, idsOf, type LoadedRecord } from '#platform/records';
import { contactRecord, haveSameBankDetails } from '#modules/people';
import { amendBatch, nameBills, openBatchesWith } from '../payables/batched-bills.js';
import { checkIsOutstanding, outstandingOnBill, rebalanceBills } from '../payables/bills.js';
import { rebalance } from '../receivables/rebalance.js';
import { billRecord } from '../records/bill.js';
import {
  billIdsOf,
  payeeIdsOf,
  paymentBatchRecord,
  paymentIdsOf,
  type Amendment,
  type PaymentBatch,
} from '../records/payment-batch.js';
import { paymentRecord, type Payment } from '../records/payment.js';
import { isPosted, reversalToday } from '../records/posting.js';
import { payeesAsApproved } from './payees.js';

type Batch = LoadedRecord<PaymentBatch>;

/** One pass for the whole batch is much quicker than one for each payment. */
async function updateBills(work: UnitOfWork, billIds: string[]): Promise<void> {
  await rebalanceBills(work, ...billIds);

  // A tenancy shows whether its refund has been paid.
  const tenancyIds = (await work.findAll(billRecord, billIds)).flatMap(({ state }) =>
    state.category === 'refund' ? (state.tenancy_id ?? []) : [],
  );
  await rebalance(work, ...tenancyIds);
}

/** Records a payment for each bill of an approved batch, and returns them in the order of its bills. */
export async function markBatchPaid(
  work: UnitOfWork,
  batch: Batch,
  { date, bank_account_id }: { date: Day; bank_account_id?: string | null },
): Promise<LoadedRecord<Payment>[]> {
  checkTransition(paymentBatchRecord.workflow, batch, 'markPaid');

  const billIds = billIdsOf(batch.state);
  await work.prefetch(billIds);
  const paidFrom = { bank_account_id: bank_account_id ?? batch.state.bank_account_id ?? undefined };

  const payments: LoadedRecord<Payment>[] = [];
  for (const { bill_id, amount } of batch.state.bills) {
    const bill = await work.load(billRecord, { id: bill_id });
    await checkIsOutstanding(work, bill, amount, displayIdOf(bill));

    const data = {
      date,
      amount,
      payment_method: 'Bank Transfer',
      reference: displayIdOf(batch),
      bill_id,
      property_id: bill.state.property_id,
      account: 'bank',
      ...paidFrom,
    } as const;
    payments.push(await work.create(paymentRecord, { type: 'PaymentRecorded', data }));
  }

  const data = { paid_on: date, ...paidFrom, payment_ids: idsOf(payments) };
  work.record(paymentBatchRecord, batch.id, [{ type: 'PaymentBatchPaid', data }]);
  await updateBills(work, billIds);
  return payments;
}

/** What a reopened batch can no longer pay, because of what has happened since it was paid. */
async function lapsedAmounts(work: UnitOfWork, { state }: Batch, owedAgain: string[]) {
  const amounts: Amendment = {};
  for (const { bill_id: id, amount } of state.bills) {
    const outstanding = owedAgain.includes(id)
      ? await outstandingOnBill(work, await work.load(billRecord, { id }))
      : 0;
    if (outstanding < amount) amounts[id] = Math.max(outstanding, 0);
  }
  return amounts;
}

async function payeesChangedSinceApproval(work: UnitOfWork, { state }: Batch): Promise<string[]> {
  const approved = await payeesAsApproved(work, state);
  const changed = (await work.findAll(contactRecord, payeeIdsOf(state))).filter((now) => {
    const then = approved.get(now.id);
    return now.state.erased ?? !(then && haveSameBankDetails(then.state, now.state));
  });
  return idsOf(changed);
}

/**
 * Voids the payments of a paid batch, and returns them. The batch is approved again, unless its
 * amounts or its payees' bank details have changed meanwhile.
 */
export async function markBatchUnpaid(
  work: UnitOfWork,
  batch: Batch,
  reason: string,
): Promise<LoadedRecord<Payment>[]> {
  checkTransition(paymentBatchRecord.workflow, batch, 'markUnpaid');

  const payments = (await work.findAll(paymentRecord, paymentIdsOf(batch.state))).filter(isPosted);
  const billIds = payments.map(({ state }) => state.bill_id);

  const [other] = await openBatchesWith(work, 'bill_id', billIds);
  if (other) {
    const shared = billIdsOf(other.state).filter((id) => billIds.includes(id));
    throw new Conflict(`First take ${await nameBills(work, shared)} out of ${displayIdOf(other)}`);
  }

  const data = reversalToday(work, reason);
  const voided = payments.map(({ id }) =>
    work.record(paymentRecord, id, [{ type: 'PaymentVoided', data }]),
  );
  await updateBills(work, billIds);

  work.record(paymentBatchRecord, batch.id, [{ type: 'PaymentBatchReopened', data: {} }]);
  const payee_ids = await payeesChangedSinceApproval(work, batch);
  if (payee_ids.length > 0) {
    const changed = { type: 'PaymentBatchPayeeChanged', data: { payee_ids } } as const;
    work.record(paymentBatchRecord, batch.id, [changed]);
    work.warn(`${displayIdOf(batch)} needs approval again, since bank details have changed`);
  }

  const amounts = await lapsedAmounts(work, batch, billIds);
  if (Object.keys(amounts).length > 0) await amendBatch(work, batch, amounts);
  return voided;
}
