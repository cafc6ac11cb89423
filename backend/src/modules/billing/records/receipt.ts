import type { Account } from '#common/billing';
import { monthOf } from '#common/months';
import { defineRecord } from '#platform/define';
import type { RecordColumns } from '#platform/records';
import { debit, journalPart, withVoid, type Entry, type Reversal } from '#modules/journal';
import { tenancyRecord } from '#modules/leasing';
import { fundLines, type Allocation } from './allocation.js';
import {
  ALLOCATION_HISTORY_FIELD,
  describeAmountAndDate,
  transferColumns,
  TransferFields,
  VOID_HISTORY_FIELD,
  type Posting,
} from './posting.js';

export interface Receipt extends TransferFields, Posting {
  tenancy_id: string;
  /** The account that the receipt debits. */
  account: Account;
  allocations: Allocation[];
}

type ReceiptEvent =
  | { type: 'ReceiptRecorded'; data: Receipt }
  | { type: 'ReceiptAllocated'; data: Pick<Receipt, 'allocations'> }
  | { type: 'ReceiptMoved'; data: Pick<Receipt, 'bank_account_id'> }
  | { type: 'ReceiptVoided' | 'ReceiptReturned'; data: Reversal }
  | { type: 'ReceiptReinstated'; data: object };

function evolve(receipt: Receipt, event: ReceiptEvent): Receipt {
  switch (event.type) {
    case 'ReceiptRecorded':
      return event.data;
    case 'ReceiptAllocated':
    case 'ReceiptMoved':
      return { ...receipt, ...event.data };
    case 'ReceiptVoided':
    case 'ReceiptReturned':
      return { ...receipt, voided: event.data, allocations: [] };
    case 'ReceiptReinstated':
      return { ...receipt, voided: undefined };
  }
}

function journalEntriesOf(receipt: Receipt): Entry[] {
  const entry: Entry = {
    kind: 'receipt',
    date: receipt.date,
    month: monthOf(receipt.date),
    description: `Received by ${receipt.payment_method}`,
    lines: [debit(receipt.account, receipt.amount, receipt), ...fundLines(receipt)],
  };
  return withVoid([entry], receipt.voided);
}

function rowOf(receipt: Receipt) {
  return {
    tenancy_id: receipt.tenancy_id,
    ...transferColumns(receipt),
  };
}

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    receipts: ReturnType<typeof rowOf> & RecordColumns;
  }
}

export const receiptRecord = defineRecord({
  name: 'receipt',
  table: 'receipts',
  wording: {
    byDisplayId: true,
    preposition: 'for',
    events: {
      ReceiptReturned: 'recorded the return of',
      ReceiptMoved: 'changed the bank account of',
    },
  },
  displayPrefix: 'RCT',
  displayDigits: 6,
  fields: TransferFields,
  events: {
    ReceiptRecorded: [],
    ReceiptAllocated: [],
    ReceiptMoved: [],
    ReceiptVoided: [],
    ReceiptReturned: [],
    ReceiptReinstated: [],
  },
  evolve,
  parent: { type: tenancyRecord, field: 'tenancy_id' },

  row: rowOf,
  parts: [journalPart(journalEntriesOf)],
  label: describeAmountAndDate,
  searchable: (receipt) => [receipt.reference],
  historyFields: { ...ALLOCATION_HISTORY_FIELD, ...VOID_HISTORY_FIELD },
});
