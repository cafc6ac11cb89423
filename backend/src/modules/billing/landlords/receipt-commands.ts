import { formatCents, sumOf, type Cents } from '#common/money';
import { action } from '#platform/define';
import { Conflict, InvalidInput } from '#platform/errors';
import { Requires, type UnitOfWork } from '#platform/eventing';
import { displayIdOf, Uuid, type LoadedRecord } from '#platform/records';
import type { Reversal } from '#modules/journal';
import { rebalanceBills } from '../payables/bills.js';
import { paymentsOf, repaidOn } from '../payables/set-offs.js';
import { billRecord, netBillAmount } from '../records/bill.js';
import { handBackOutcome, handBackRecord } from '../records/hand-back.js';
import { landlordReceiptRecord, type LandlordReceipt } from '../records/landlord-receipt.js';
import { checkNotVoid, reversalToday, TransferFields, type Posting } from '../records/posting.js';
import { transferValues } from '../records/transfer.js';
import { CommandWithReason } from '../shared/commands.js';

interface LandlordDebt extends Pick<LandlordReceipt, 'kind' | 'lease_id' | 'landlord_id'> {
  record: LoadedRecord<Posting>;
  /** Before any receipt or set-off. A set-off gives way when the landlord pays after all. */
  amount: Cents;
}

async function loadDebt(work: UnitOfWork, id: string): Promise<LandlordDebt> {
  const handBack = await work.find(handBackRecord, id);
  if (handBack) {
    const { lease_id, landlord_id } = handBack.state;
    const amount = handBackOutcome(handBack.state).dueToUs;
    return { record: handBack, kind: 'deposit', lease_id, landlord_id, amount };
  }

  const record = await work.find(billRecord, id);
  const { landlord_share, lease_id, payee_id = null } = record?.state ?? {};
  if (record && landlord_share) return { record, kind: 'repair_share', ...landlord_share };
  if (!record || !lease_id) {
    throw new InvalidInput({
      debt_id: 'Choose a hand-back, a bill of a lease, or a repair that the landlord shares',
    });
  }

  const paid = sumOf(await paymentsOf(work, [id]), ({ state }) => state.amount);
  const amount = paid - netBillAmount(record.state);
  return { record, kind: 'overpayment', lease_id, landlord_id: payee_id, amount };
}

async function checkIsOwed(work: UnitOfWork, debt: LandlordDebt, amount: Cents): Promise<void> {
  const { record } = debt;
  checkNotVoid(record);

  const owed = Math.max(debt.amount - (await repaidOn(work, record)), 0);
  if (amount > owed) {
    const message = `The landlord owes only ${formatCents(owed)} on ${displayIdOf(record)}`;
    throw new Conflict(message, { amount: message });
  }
}

async function updateDebt(work: UnitOfWork, { kind, debt_id }: LandlordReceipt): Promise<void> {
  if (kind !== 'deposit') await rebalanceBills(work, debt_id);
}

/** `debtId` is the id of a row of `LANDLORD_DEBTS`. Refuses more than the landlord owes on it. */
export async function recordLandlordReceipt(
  work: UnitOfWork,
  debtId: string,
  fields: TransferFields,
): Promise<string> {
  const debt = await loadDebt(work, debtId);
  await checkIsOwed(work, debt, fields.amount);

  const receipt = await work.create(landlordReceiptRecord, {
    type: 'LandlordReceiptRecorded',
    data: {
      ...transferValues(fields),
      kind: debt.kind,
      debt_id: debtId,
      property_id: debt.record.state.property_id,
      lease_id: debt.lease_id,
      landlord_id: debt.landlord_id,
    },
  });
  await updateDebt(work, receipt.state);
  return receipt.id;
}

/** Voids a landlord receipt, or records its return by the bank. The landlord owes it again. */
export async function reverseLandlordReceipt(
  work: UnitOfWork,
  receipt: LoadedRecord<LandlordReceipt>,
  data: Reversal,
): Promise<void> {
  checkNotVoid(receipt);

  const type = data.is_return ? 'LandlordReceiptReturned' : 'LandlordReceiptVoided';
  work.record(landlordReceiptRecord, receipt.id, [{ type, data }]);
  await updateDebt(work, receipt.state);
}

/** Undoes a bank return that was recorded by mistake, unless the landlord has paid again. */
export async function reinstateLandlordReceipt(
  work: UnitOfWork,
  { id, state }: LoadedRecord<LandlordReceipt>,
): Promise<void> {
  await checkIsOwed(work, await loadDebt(work, state.debt_id), state.amount);

  work.record(landlordReceiptRecord, id, [{ type: 'LandlordReceiptReinstated', data: {} }]);
  await updateDebt(work, state);
}

@Requires('post')
class RecordLandlordReceipt extends TransferFields {
  @Uuid('Debt', { required: true, description: 'The id of a row of landlord-debts' })
  debt_id!: string;
}

export const recordLandlordReceiptAction = action(RecordLandlordReceipt, (work, command) => {
  if (command.date > work.today) work.warn('This receipt is dated after today');
  return recordLandlordReceipt(work, command.debt_id, command);
});

class VoidLandlordReceipt extends CommandWithReason {}

export const voidLandlordReceiptAction = action(VoidLandlordReceipt, async (work, command) => {
  const receipt = await work.load(landlordReceiptRecord, command);
  await reverseLandlordReceipt(work, receipt, reversalToday(work, command.reason));
  return command.id;
});
