import { isDeepStrictEqual } from 'node:util';
import { formatCents, sumOf, type Cents } from '#common/money';
import { action, RecordCommand } from '#platform/define';
import { Conflict, InvalidInput } from '#platform/errors';
import { Requires, type UnitOfWork } from '#platform/eventing';
import { Money, NestedList, newId, Uuid, type LoadedRecord } from '#platform/records';
import type { Reversal } from '#modules/journal';
import { tenancyRecord, type Tenancy } from '#modules/leasing';
import { debtsOf, fundsOf, loadAccount, type TenantAccount } from '../receivables/account.js';
import { rebalance } from '../receivables/rebalance.js';
import {
  allocate,
  allocationTo,
  outstandingOn,
  type Allocation,
  type Fund,
} from '../records/allocation.js';
import { invoiceRecord, netAmount } from '../records/invoice.js';
import { checkNotVoid, loadUnvoided, reversalToday, TransferFields } from '../records/posting.js';
import { receiptRecord, type Receipt } from '../records/receipt.js';
import { transferValues } from '../records/transfer.js';
import { CommandWithReason, TenancyReference } from '../shared/commands.js';

class ChosenAllocation {
  @Uuid('Invoice', { required: true }) invoice_id!: string;
  @Money('Amount', { required: true, positive: true }) amount!: Cents;
}

function validateRequested(account: TenantAccount, others: Fund[], requested: ChosenAllocation[]) {
  const debts = debtsOf(account);

  return requested.map(({ invoice_id, amount }, index) => {
    const debt = debts.find(({ id }) => id === invoice_id);
    const isRepeat = requested.findIndex((other) => other.invoice_id === invoice_id) < index;
    if (!debt || isRepeat) {
      const problem = debt ? 'is listed twice' : "is not on this tenancy's account";
      throw new InvalidInput({ [`allocations.${index}.invoice_id`]: `This invoice ${problem}` });
    }

    const outstanding = outstandingOn(debt, others);
    if (amount > outstanding) {
      const message = `Only ${formatCents(outstanding)} is outstanding on this invoice`;
      throw new Conflict(message, { [`allocations.${index}.amount`]: message });
    }
    return allocationTo(debt, amount);
  });
}

/** A receipt's allocations: those that staff chose, and then the debts that are due first. */
function allocationsFor(
  account: TenantAccount,
  receipt: { id: string; date: string; amount: Cents },
  requested: ChosenAllocation[],
): Allocation[] {
  if (sumOf(requested, (one) => one.amount) > receipt.amount) {
    throw new InvalidInput({ allocations: 'The allocations add up to more than the receipt' });
  }

  const others = fundsOf(account).filter((fund) => fund.id !== receipt.id);
  const fund = { ...receipt, allocations: validateRequested(account, others, requested) };
  return allocate(debtsOf(account), [...others, fund]).get(receipt.id) ?? [];
}

/** The most that a new receipt can allocate to an invoice. */
export async function outstandingOnInvoice(work: UnitOfWork, id: string): Promise<Cents> {
  const { state } = await work.load(invoiceRecord, { id });
  const account = await loadAccount(work, state.tenancy_id);
  return outstandingOn({ id, amount: netAmount(state) }, fundsOf(account));
}

export async function recordReceipt(
  work: UnitOfWork,
  tenancy: LoadedRecord<Tenancy>,
  fields: TransferFields,
  requested: ChosenAllocation[] = [],
): Promise<string> {
  const account = await loadAccount(work, tenancy.id);
  const { date, amount } = fields;

  const receipt = await work.create(receiptRecord, {
    type: 'ReceiptRecorded',
    data: {
      ...transferValues(fields),
      tenancy_id: tenancy.id,
      property_id: tenancy.state.property_id,
      account: 'bank',
      allocations: allocationsFor(account, { id: newId(), date, amount }, requested),
    },
  });
  await rebalance(work, tenancy.id);
  return receipt.id;
}

/** Voids a receipt, or records its return by the bank. The debts that it paid are owed again. */
export async function reverseReceipt(
  work: UnitOfWork,
  receipt: LoadedRecord<Receipt>,
  data: Reversal,
) {
  checkNotVoid(receipt);

  const type = data.is_return ? 'ReceiptReturned' : 'ReceiptVoided';
  work.record(receiptRecord, receipt.id, [{ type, data }]);
  await rebalance(work, receipt.state.tenancy_id);
}

/** Undoes a bank return that was recorded by mistake. */
export async function reinstateReceipt(work: UnitOfWork, { id, state }: LoadedRecord<Receipt>) {
  work.record(receiptRecord, id, [{ type: 'ReceiptReinstated', data: {} }]);
  await rebalance(work, state.tenancy_id);
}

const Allocations = () =>
  NestedList('Allocations', ChosenAllocation, {
    description: 'What is not allocated here goes to the oldest due invoices, and then is credit',
  });

@Requires('post')
export class RecordReceipt extends TransferFields {
  @TenancyReference() tenancy_id!: string;
  @Allocations() allocations?: ChosenAllocation[] | null;
}

export const recordReceiptAction = action(RecordReceipt, async (work, command) => {
  const tenancy = await work.load(tenancyRecord, { id: command.tenancy_id });
  if (command.date > work.today) work.warn('This receipt is dated after today');

  return recordReceipt(work, tenancy, command, command.allocations ?? []);
});

/** Replaces the receipt's allocations. */
@Requires('post')
class AllocateReceipt extends RecordCommand {
  @Allocations() allocations?: ChosenAllocation[] | null;
}

export const allocateReceiptAction = action(AllocateReceipt, async (work, command) => {
  const receipt = await loadUnvoided(work, receiptRecord, command.id);
  const { id, state } = receipt;

  const account = await loadAccount(work, state.tenancy_id);
  const allocations = allocationsFor(account, { ...state, id }, command.allocations ?? []);
  if (isDeepStrictEqual(allocations, state.allocations)) return id;

  work.record(receiptRecord, id, [{ type: 'ReceiptAllocated', data: { allocations } }]);
  await rebalance(work, state.tenancy_id);
  return id;
});

export class VoidReceipt extends CommandWithReason {}

export const voidReceiptAction = action(VoidReceipt, async (work, command) => {
  const receipt = await work.load(receiptRecord, command);
  await reverseReceipt(work, receipt, reversalToday(work, command.reason));
  return command.id;
});
