import type { Account } from '../../../../../common/billing.js';
import { monthOf } from '../../../../../common/months.js';
import { debit, withVoid, type Entry, type Reversal } from '../../journal/index.js';
import { fundLines, type Allocation } from '../accounts/allocation.js';
import type { TransferFields } from '../postings/fields.js';
import type { Posting } from '../postings/posting.js';

export interface Receipt extends TransferFields, Posting {
  tenancy_id: string;
  /** Where the money went. */
  account: Account;
  allocations: Allocation[];
}

export type ReceiptEvent =
  | { type: 'ReceiptRecorded'; data: Receipt }
  | { type: 'ReceiptAllocated'; data: Pick<Receipt, 'allocations'> }
  | { type: 'ReceiptVoided' | 'ReceiptReturned'; data: Reversal }
  | { type: 'ReceiptReinstated'; data: object };

export function evolve(receipt: Receipt, event: ReceiptEvent): Receipt {
  switch (event.type) {
    case 'ReceiptRecorded':
      return event.data;
    case 'ReceiptAllocated':
      return { ...receipt, ...event.data };
    case 'ReceiptVoided':
    case 'ReceiptReturned':
      return { ...receipt, voided: event.data, allocations: [] };
    case 'ReceiptReinstated':
      return { ...receipt, voided: undefined };
  }
}

export function entriesOf(receipt: Receipt): Entry[] {
  const entry: Entry = {
    kind: 'receipt',
    date: receipt.date,
    month: monthOf(receipt.date),
    description: `Received by ${receipt.payment_method}`,
    lines: [debit(receipt.account, receipt.amount, receipt), ...fundLines(receipt)],
  };
  return withVoid([entry], receipt.voided);
}
