import { formatCents, sumOf, type Cents } from '../../../../../common/money.js';
import {
  Conflict,
  givenValues,
  InvalidInput,
  newId,
  type Folded,
  type Work,
} from '../../../platform/index.js';
import type { Reversal } from '../../journal/index.js';
import type { Tenancy } from '../../leasing/index.js';
import { debtsOf, fundsOf, loadAccount, type TenantAccount } from '../accounts/account.js';
import {
  allocate,
  allocationTo,
  outstandingOn,
  type Allocation,
  type Fund,
} from '../accounts/allocation.js';
import { rebalance } from '../accounts/rebalance.js';
import { standing } from '../invoices/invoice.js';
import { invoiceRecord } from '../invoices/projection.js';
import { TransferFields } from '../postings/fields.js';
import { checkNotVoid } from '../postings/posting.js';
import type { ChosenAllocation } from './commands.js';
import { receiptRecord } from './projection.js';
import type { Receipt } from './receipt.js';

function checkChosen(account: TenantAccount, others: Fund[], chosen: ChosenAllocation[]) {
  const debts = debtsOf(account);

  return chosen.map(({ invoice_id, amount }, index) => {
    const debt = debts.find(({ id }) => id === invoice_id);
    const isRepeat = chosen.findIndex((other) => other.invoice_id === invoice_id) < index;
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

/** What staff have chosen for a receipt's money, and the oldest due debts for the rest. */
export function allocationsFor(
  account: TenantAccount,
  receipt: { id: string; date: string; amount: Cents },
  chosen: ChosenAllocation[],
): Allocation[] {
  if (sumOf(chosen, (one) => one.amount) > receipt.amount) {
    throw new InvalidInput({ allocations: 'The allocations add up to more than the receipt' });
  }

  const others = fundsOf(account).filter((fund) => fund.id !== receipt.id);
  const fund = { ...receipt, allocations: checkChosen(account, others, chosen) };
  return allocate(debtsOf(account), [...others, fund]).get(receipt.id) ?? [];
}

/** The most that a new receipt can allocate to an invoice. */
export async function outstandingOnInvoice(work: Work, id: string): Promise<Cents> {
  const { state } = await work.load(invoiceRecord, { id });
  const account = await loadAccount(work, state.tenancy_id);
  return outstandingOn({ id, amount: standing(state) }, fundsOf(account));
}

export async function recordReceipt(
  work: Work,
  tenancy: Folded<Tenancy>,
  fields: TransferFields,
  chosen: ChosenAllocation[] = [],
): Promise<string> {
  const account = await loadAccount(work, tenancy.id);
  const { date, amount } = fields;

  const receipt = await work.create(receiptRecord, {
    type: 'ReceiptRecorded',
    data: {
      ...givenValues(TransferFields, fields),
      tenancy_id: tenancy.id,
      property_id: tenancy.state.property_id,
      account: 'bank',
      allocations: allocationsFor(account, { id: newId(), date, amount }, chosen),
    },
  });
  await rebalance(work, tenancy.id);
  return receipt.id;
}

/** Voids a receipt, or records that the bank has returned it. What it had paid is owed again. */
export async function reverseReceipt(work: Work, receipt: Folded<Receipt>, data: Reversal) {
  checkNotVoid(receipt);

  const type = data.is_return ? 'ReceiptReturned' : 'ReceiptVoided';
  work.record(receiptRecord, receipt.id, [{ type, data }]);
  await rebalance(work, receipt.state.tenancy_id);
}

/** Takes back a return that was recorded by mistake. */
export async function reinstateReceipt(work: Work, { id, state }: Folded<Receipt>) {
  work.record(receiptRecord, id, [{ type: 'ReceiptReinstated', data: {} }]);
  await rebalance(work, state.tenancy_id);
}
