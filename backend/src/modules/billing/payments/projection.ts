import {
  storedValues,
  type RecordColumns,
  type RecordType,
  type Stored,
} from '../../../platform/index.js';
import { journalPart } from '../../journal/index.js';
import { billRecord } from '../bills/projection.js';
import { TransferFields } from '../postings/fields.js';
import {
  describeTransfer,
  postingColumns,
  VOID_SUMMARY,
  type PostingColumns,
} from '../postings/posting.js';
import { entriesOf, evolve, type Payment, type PaymentEvent } from './payment.js';

type PaymentRow = Stored<TransferFields> &
  PostingColumns &
  Pick<Payment, 'bill_id'> & { is_returned: boolean };

declare module '../../../platform/database/tables.js' {
  interface Tables {
    payments: PaymentRow & RecordColumns;
  }
}

export const paymentRecord: RecordType<Payment, PaymentEvent> = {
  name: 'payment',
  noun: { one: 'payment', many: 'payments' },
  displayPrefix: 'PAY',
  displayDigits: 6,
  fields: TransferFields,
  events: { PaymentRecorded: [], PaymentVoided: [], PaymentReturned: [], PaymentReinstated: [] },
  evolve,
  parent: { type: billRecord, field: 'bill_id' },

  table: 'payments',
  row: (payment): PaymentRow => ({
    bill_id: payment.bill_id,
    is_returned: payment.voided?.is_return ?? false,
    ...storedValues(TransferFields, payment),
    ...postingColumns(payment),
  }),
  parts: [journalPart(entriesOf)],
  resource: () => 'payments',
  label: describeTransfer,
  searchable: (payment) => [payment.reference],
  summaries: VOID_SUMMARY,
};
