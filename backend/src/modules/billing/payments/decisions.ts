import { formatCents, type Cents } from '../../../../../common/money.js';
import {
  Conflict,
  displayIdOf,
  givenValues,
  type Folded,
  type Work,
} from '../../../platform/index.js';
import type { Reversal } from '../../journal/index.js';
import { rebalance } from '../accounts/rebalance.js';
import type { Bill } from '../bills/bill.js';
import { markIfCleared, outstandingOnBill } from '../bills/decisions.js';
import { billRecord } from '../bills/projection.js';
import { TransferFields } from '../postings/fields.js';
import { checkNotVoid } from '../postings/posting.js';
import type { Payment } from './payment.js';
import { paymentRecord } from './projection.js';

async function updateBill(work: Work, { id, state }: Folded<Bill>): Promise<void> {
  await markIfCleared(work, id);
  // The tenancy shows whether its refund has been paid.
  if (state.category === 'refund' && state.tenancy_id) await rebalance(work, state.tenancy_id);
}

async function checkCanBePaid(work: Work, bill: Folded<Bill>, amount: Cents, name = 'this bill') {
  checkNotVoid(bill);

  const outstanding = Math.max(await outstandingOnBill(work, bill), 0);
  if (amount > outstanding) {
    const message = `Only ${formatCents(outstanding)} is outstanding on ${name}`;
    throw new Conflict(message, { amount: message });
  }
}

export async function recordPayment(work: Work, bill: Folded<Bill>, fields: TransferFields) {
  await checkCanBePaid(work, bill, fields.amount);

  const payment = await work.create(paymentRecord, {
    type: 'PaymentRecorded',
    data: {
      ...givenValues(TransferFields, fields),
      bill_id: bill.id,
      property_id: bill.state.property_id,
      account: 'bank',
    },
  });
  await updateBill(work, bill);
  return payment.id;
}

/** Voids a payment, or records that the bank has returned it. Its bill is owed again. */
export async function reversePayment(work: Work, payment: Folded<Payment>, data: Reversal) {
  checkNotVoid(payment);

  const type = data.is_return ? 'PaymentReturned' : 'PaymentVoided';
  work.record(paymentRecord, payment.id, [{ type, data }]);
  await updateBill(work, await work.load(billRecord, { id: payment.state.bill_id }));
}

/** Takes back a return that was recorded by mistake, unless the bill has been paid again. */
export async function reinstatePayment(work: Work, { id, state }: Folded<Payment>) {
  const bill = await work.load(billRecord, { id: state.bill_id });
  await checkCanBePaid(work, bill, state.amount, displayIdOf(bill));

  work.record(paymentRecord, id, [{ type: 'PaymentReinstated', data: {} }]);
  await updateBill(work, bill);
}
