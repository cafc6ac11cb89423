import type { Account } from '../../../../../common/billing.js';
import type { Day } from '../../../../../common/calendar.js';
import { sumOf, type Cents } from '../../../../../common/money.js';
import type { Month } from '../../../../../common/months.js';
import { capitalise } from '../../../../../common/terms.js';
import { credit, debit, withVoid, type Entry, type Reversal } from '../../journal/index.js';
import type { Posting } from '../postings/posting.js';
import type { BillFields } from './fields.js';

export interface BillDraft extends BillFields {
  property_id: string;
  month: Month;
  /** The property lease whose rent or deposit it is. */
  lease_id?: string;
  /** The tenancy whose commission or refund it is. */
  tenancy_id?: string;
  /** How much of the lease's agreed rent it stands for. A rent run bills only what none covers. */
  covers_rent?: Cents;
  run_id?: string;
}

export interface BillCredit extends Reversal {
  amount: Cents;
  /** The rent that the bill no longer stands for, because the lease's terms have changed. */
  uncovers_rent?: Cents;
}

/** One tenancy's part of a utilities bill. */
export interface UtilityShare {
  tenancy_id: string;
  occupants: number;
  days: number;
  share: Cents;
  /** For those days. */
  cap: Cents | null;
  charged: Cents;
  invoice_id?: string;
}

export interface Bill extends BillDraft, Posting {
  /** The account that it debits. A refund has none: its settlement posts it. */
  account: Account | null;
  credit_notes: BillCredit[];
  /** Lets lists find the few unpaid bills. How much is unpaid is always read from the journal. */
  cleared_on?: Day | null;
  shares?: UtilityShare[];
}

export type BillEvent =
  | { type: 'BillEntered'; data: Omit<Bill, 'credit_notes'> }
  | { type: 'BillCredited'; data: BillCredit }
  | { type: 'BillRecharged'; data: Pick<Bill, 'shares'> }
  | { type: 'BillCleared' | 'BillReopened'; data: Pick<Bill, 'cleared_on'> }
  | { type: 'BillVoided'; data: Reversal };

export function evolve(bill: Bill, event: BillEvent): Bill {
  switch (event.type) {
    case 'BillEntered':
      return { credit_notes: [], ...event.data };
    case 'BillCredited':
      return { ...bill, credit_notes: [...bill.credit_notes, event.data] };
    case 'BillRecharged':
    case 'BillCleared':
    case 'BillReopened':
      return { ...bill, ...event.data };
    case 'BillVoided':
      return { ...bill, voided: event.data };
  }
}

export const creditedOn = (bill: Bill): Cents => sumOf(bill.credit_notes, (note) => note.amount);

/** Its amount less its credits. Nothing stands on a void bill. */
export const standingOn = (bill: Bill): Cents => (bill.voided ? 0 : bill.amount - creditedOn(bill));

export const isOpen = (bill: Bill): boolean => !bill.voided && !bill.cleared_on;

export function rentCoveredBy({ covers_rent = 0, credit_notes, voided }: Bill): Cents {
  return voided ? 0 : covers_rent - sumOf(credit_notes, (note) => note.uncovers_rent ?? 0);
}

export function describeBill({ description, category }: Bill): string {
  return description ?? capitalise(category);
}

export function entriesOf(bill: Bill, id: string): Entry[] {
  const { account, month } = bill;
  if (!account) return [];

  const subject = { property_id: bill.property_id, debt_id: id };
  const linesFor = (amount: Cents) => [
    debit(account, amount, subject),
    credit('payable', amount, subject),
  ];

  const entered: Entry = {
    kind: 'bill',
    date: bill.date,
    month,
    description: describeBill(bill),
    lines: linesFor(bill.amount),
  };
  const credits = bill.credit_notes.map(({ date, reason, amount }): Entry => ({
    kind: 'bill_credit',
    date,
    month,
    description: `Credit note: ${reason}`,
    lines: linesFor(-amount),
  }));
  return withVoid([entered, ...credits], bill.voided);
}
