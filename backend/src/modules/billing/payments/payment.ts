import type { Account } from '../../../../../common/billing.js';
import { monthOf } from '../../../../../common/months.js';
import { credit, debit, withVoid, type Entry, type Reversal } from '../../journal/index.js';
import type { TransferFields } from '../postings/fields.js';
import type { Posting } from '../postings/posting.js';

/** Money out, for all or a part of one bill. */
export interface Payment extends TransferFields, Posting {
  bill_id: string;
  /** Where the money came from. */
  account: Account;
}

export type PaymentEvent =
  | { type: 'PaymentRecorded'; data: Payment }
  | { type: 'PaymentVoided' | 'PaymentReturned'; data: Reversal }
  | { type: 'PaymentReinstated'; data: object };

export function evolve(payment: Payment, event: PaymentEvent): Payment {
  switch (event.type) {
    case 'PaymentRecorded':
      return event.data;
    case 'PaymentVoided':
    case 'PaymentReturned':
      return { ...payment, voided: event.data };
    case 'PaymentReinstated':
      return { ...payment, voided: undefined };
  }
}

export function entriesOf(payment: Payment): Entry[] {
  const { date, amount, property_id, bill_id } = payment;

  const entry: Entry = {
    kind: 'payment',
    date,
    month: monthOf(date),
    description: `Paid by ${payment.payment_method}`,
    lines: [
      debit('payable', amount, { property_id, debt_id: bill_id }),
      credit(payment.account, amount, { property_id }),
    ],
  };
  return withVoid([entry], payment.voided);
}
