import {
  storedValues,
  type RecordColumns,
  type RecordType,
  type Stored,
} from '../../../platform/index.js';
import { journalPart } from '../../journal/index.js';
import { tenancyRecord } from '../../leasing/index.js';
import { TransferFields } from '../postings/fields.js';
import {
  ALLOCATION_SUMMARY,
  describeTransfer,
  postingColumns,
  VOID_SUMMARY,
  type PostingColumns,
} from '../postings/posting.js';
import { entriesOf, evolve, type Receipt, type ReceiptEvent } from './receipt.js';

type ReceiptRow = Stored<TransferFields> &
  PostingColumns &
  Pick<Receipt, 'tenancy_id'> & { is_returned: boolean };

declare module '../../../platform/database/tables.js' {
  interface Tables {
    receipts: ReceiptRow & RecordColumns;
  }
}

export const receiptRecord: RecordType<Receipt, ReceiptEvent> = {
  name: 'receipt',
  noun: { one: 'receipt', many: 'receipts' },
  displayPrefix: 'RCT',
  displayDigits: 6,
  fields: TransferFields,
  events: {
    ReceiptRecorded: [],
    ReceiptAllocated: [],
    ReceiptVoided: [],
    ReceiptReturned: [],
    ReceiptReinstated: [],
  },
  evolve,
  parent: { type: tenancyRecord, field: 'tenancy_id' },

  table: 'receipts',
  row: (receipt): ReceiptRow => ({
    tenancy_id: receipt.tenancy_id,
    is_returned: receipt.voided?.is_return ?? false,
    ...storedValues(TransferFields, receipt),
    ...postingColumns(receipt),
  }),
  parts: [journalPart(entriesOf)],
  resource: () => 'receipts',
  label: describeTransfer,
  searchable: (receipt) => [receipt.reference],
  summaries: { ...ALLOCATION_SUMMARY, ...VOID_SUMMARY },
};
