import type { LANDLORD_DEBT_KINDS } from '#common/billing';
import { monthOf } from '#common/months';
import { defineRecord } from '#platform/define';
import type { OneOf, RecordColumns } from '#platform/records';
import { credit, debit, journalPart, withVoid, type Entry, type Reversal } from '#modules/journal';
import { propertyRecord } from '#modules/portfolio';
import {
  describeAmountAndDate,
  transferColumns,
  TransferFields,
  VOID_HISTORY_FIELD,
  type Posting,
} from './posting.js';

/** Money from a landlord, for all or part of one debt. */
export interface LandlordReceipt extends TransferFields, Posting {
  kind: OneOf<typeof LANDLORD_DEBT_KINDS>;
  /** The hand-back, the overpaid bill, or the bill of the repair. */
  debt_id: string;
  lease_id: string;
  landlord_id: string | null;
}

type LandlordReceiptEvent =
  | { type: 'LandlordReceiptRecorded'; data: LandlordReceipt }
  | { type: 'LandlordReceiptMoved'; data: Pick<LandlordReceipt, 'bank_account_id'> }
  | { type: 'LandlordReceiptVoided' | 'LandlordReceiptReturned'; data: Reversal }
  | { type: 'LandlordReceiptReinstated'; data: object };

function evolve(receipt: LandlordReceipt, event: LandlordReceiptEvent): LandlordReceipt {
  switch (event.type) {
    case 'LandlordReceiptRecorded':
      return event.data;
    case 'LandlordReceiptMoved':
      return { ...receipt, ...event.data };
    case 'LandlordReceiptVoided':
    case 'LandlordReceiptReturned':
      return { ...receipt, voided: event.data };
    case 'LandlordReceiptReinstated':
      return { ...receipt, voided: undefined };
  }
}

const DESCRIPTIONS = {
  deposit: 'Deposit returned by the landlord',
  overpayment: 'Overpayment returned by the landlord',
  repair_share: "Landlord's share of a repair received",
};

function journalEntriesOf(receipt: LandlordReceipt): Entry[] {
  const { kind, date, amount, property_id } = receipt;
  // A share must not change what the vendor is owed, so only the bank's line names the repair's bill.
  const debt = kind === 'repair_share' ? { property_id } : receipt;

  const entry: Entry = {
    kind: 'landlord_receipt',
    date,
    month: monthOf(date),
    description: DESCRIPTIONS[kind],
    lines: [
      debit('bank', amount, receipt),
      credit(kind === 'deposit' ? 'due_from_landlords' : 'payable', amount, debt),
    ],
  };
  return withVoid([entry], receipt.voided);
}

function rowOf(receipt: LandlordReceipt) {
  return {
    kind: receipt.kind,
    debt_id: receipt.debt_id,
    lease_id: receipt.lease_id,
    landlord_id: receipt.landlord_id,
    ...transferColumns(receipt),
  };
}

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    landlord_receipts: ReturnType<typeof rowOf> & RecordColumns;
  }
}

export const landlordReceiptRecord = defineRecord({
  name: 'landlord-receipt',
  table: 'landlord_receipts',
  wording: {
    byDisplayId: true,
    preposition: 'for',
    events: {
      LandlordReceiptReturned: 'recorded the return of',
      LandlordReceiptMoved: 'changed the bank account of',
    },
  },
  displayPrefix: 'LR',
  fields: TransferFields,
  events: {
    LandlordReceiptRecorded: [],
    LandlordReceiptMoved: [],
    LandlordReceiptVoided: [],
    LandlordReceiptReturned: [],
    LandlordReceiptReinstated: [],
  },
  evolve,
  parent: { type: propertyRecord, field: 'property_id' },

  row: rowOf,
  parts: [journalPart(journalEntriesOf)],
  label: describeAmountAndDate,
  searchable: (receipt) => [receipt.reference],
  historyFields: VOID_HISTORY_FIELD,
});
