import type { Account } from '#common/billing';
import { monthOf } from '#common/months';
import { defineRecord } from '#platform/define';
import type { RecordColumns } from '#platform/records';
import { credit, debit, journalPart, withVoid, type Entry, type Reversal } from '#modules/journal';
import { billRecord } from './bill.js';
import {
  describeAmountAndDate,
  transferColumns,
  TransferFields,
  VOID_HISTORY_FIELD,
  type Posting,
} from './posting.js';

/** A payment of all or part of one bill. */
export interface Payment extends TransferFields, Posting {
  bill_id: string;
  /** The account that the payment credits. */
  account: Account;
}

type PaymentEvent =
  | { type: 'PaymentRecorded'; data: Payment }
  | { type: 'PaymentMoved'; data: Pick<Payment, 'bank_account_id'> }
  | { type: 'PaymentVoided' | 'PaymentReturned'; data: Reversal }
  | { type: 'PaymentReinstated'; data: object };

function evolve(payment: Payment, event: PaymentEvent): Payment {
  switch (event.type) {
    case 'PaymentRecorded':
      return event.data;
    case 'PaymentMoved':
      return { ...payment, ...event.data };
    case 'PaymentVoided':
    case 'PaymentReturned':
      return { ...payment, voided: event.data };
    case 'PaymentReinstated':
      return { ...payment, voided: undefined };
  }
}

function journalEntriesOf(payment: Payment): Entry[] {
  const { date, amount, property_id, bill_id, bank_account_id } = payment;

  const entry: Entry = {
    kind: 'payment',
    date,
    month: monthOf(date),
    description: `Paid by ${payment.payment_method}`,
    lines: [
      debit('payable', amount, { property_id, debt_id: bill_id }),
      credit(payment.account, amount, { property_id, bank_account_id }),
    ],
  };
  return withVoid([entry], payment.voided);
}

function rowOf(payment: Payment) {
  return {
    bill_id: payment.bill_id,
    ...transferColumns(payment),
  };
}

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    payments: ReturnType<typeof rowOf> & RecordColumns;
  }
}

export const paymentRecord = defineRecord({
  name: 'payment',
  table: 'payments',
  wording: {
    byDisplayId: true,
    preposition: 'for',
    events: {
      PaymentReturned: 'recorded the return of',
      PaymentMoved: 'changed the bank account of',
    },
  },
  displayPrefix: 'PAY',
  displayDigits: 6,
  fields: TransferFields,
  events: {
    PaymentRecorded: [],
    PaymentMoved: [],
    PaymentVoided: [],
    PaymentReturned: [],
    PaymentReinstated: [],
  },
  evolve,
  parent: { type: billRecord, field: 'bill_id' },

  row: rowOf,
  parts: [journalPart(journalEntriesOf)],
  label: describeAmountAndDate,
  searchable: (payment) => [payment.reference],
  historyFields: VOID_HISTORY_FIELD,
});
