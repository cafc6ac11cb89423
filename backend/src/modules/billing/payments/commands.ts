import { action } from '#platform/define';
import { Requires, type UnitOfWork } from '#platform/eventing';
import { displayIdOf, Reference, type LoadedRecord } from '#platform/records';
import type { Reversal } from '#modules/journal';
import { checkIsOutstanding, rebalanceBills } from '../payables/bills.js';
import { rebalance } from '../receivables/rebalance.js';
import { billRecord, type Bill } from '../records/bill.js';
import { paymentRecord, type Payment } from '../records/payment.js';
import { checkNotVoid, reversalToday, TransferFields } from '../records/posting.js';
import { transferValues } from '../records/transfer.js';
import { CommandWithReason } from '../shared/commands.js';

async function updateBill(work: UnitOfWork, { id, state }: LoadedRecord<Bill>): Promise<void> {
  await rebalanceBills(work, id);
  // The tenancy shows whether its refund has been paid.
  if (state.category === 'refund' && state.tenancy_id) await rebalance(work, state.tenancy_id);
}

export async function recordPayment(
  work: UnitOfWork,
  bill: LoadedRecord<Bill>,
  fields: TransferFields,
) {
  await checkIsOutstanding(work, bill, fields.amount);

  const payment = await work.create(paymentRecord, {
    type: 'PaymentRecorded',
    data: {
      ...transferValues(fields),
      bill_id: bill.id,
      property_id: bill.state.property_id,
      account: 'bank',
    },
  });
  await updateBill(work, bill);
  return payment.id;
}

/** Voids a payment, or records its return by the bank. The bill is owed again. */
export async function reversePayment(
  work: UnitOfWork,
  payment: LoadedRecord<Payment>,
  data: Reversal,
) {
  checkNotVoid(payment);

  const type = data.is_return ? 'PaymentReturned' : 'PaymentVoided';
  work.record(paymentRecord, payment.id, [{ type, data }]);
  await updateBill(work, await work.load(billRecord, { id: payment.state.bill_id }));
}

/** Undoes a bank return that was recorded by mistake, unless the bill has been paid again. */
export async function reinstatePayment(work: UnitOfWork, { id, state }: LoadedRecord<Payment>) {
  const bill = await work.load(billRecord, { id: state.bill_id });
  await checkIsOutstanding(work, bill, state.amount, displayIdOf(bill));

  work.record(paymentRecord, id, [{ type: 'PaymentReinstated', data: {} }]);
  await updateBill(work, bill);
}

@Requires('post')
export class RecordPayment extends TransferFields {
  @Reference('Bill', billRecord, { required: 'Must select a bill' }) bill_id!: string;
}

export const recordPaymentAction = action(RecordPayment, async (work, command) => {
  const bill = await work.load(billRecord, { id: command.bill_id });
  if (command.date > work.today) work.warn('This payment is dated after today');

  return recordPayment(work, bill, command);
});

class VoidPayment extends CommandWithReason {}

export const voidPaymentAction = action(VoidPayment, async (work, command) => {
  const payment = await work.load(paymentRecord, command);
  await reversePayment(work, payment, reversalToday(work, command.reason));
  return command.id;
});
