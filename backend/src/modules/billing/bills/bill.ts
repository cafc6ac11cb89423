import type { Account } from '../../../../../common/billing.js';
import type { Day } from '../../../../../common/calendar.js';
import { sumOf, type Cents } from '../../../../../common/money.js';
import { monthOf, type Month } from '../../../../../common/months.js';
import { capitalise } from '../../../../../common/terms.js';
import { credit, debit, withVoid, type Entry, type Reversal } from '../../journal/index.js';
import type { Posting } from '../postings/posting.js';
import type { BillFields } from './fields.js';
import { totalBetween, type SetOff } from './overpayment.js';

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

/** More of this bill's overpayment is set against another bill or, if negative, less. */
interface BillOffset {
  bill_id: string;
  date: Day;
  amount: Cents;
}

export interface BillVoid extends Reversal {
  /** Its rent run was voided as a whole, so a deposit is to be raised again. */
  with_run?: true;
}

/** One tenancy's part of a utilities bill. */
export interface UtilityShare {
  tenancy_id: string;
  occupants: number;
  days: number;
  /** Each occupant's own days. Absent where they all had all the tenancy's. */
  own_days?: number[];
  share: Cents;
  /** For those days. */
  cap: Cents | null;
  charged: Cents;
  invoice_id?: string;
}

export function occupantDays(share: Pick<UtilityShare, 'occupants' | 'days' | 'own_days'>): number {
  return share.own_days ? sumOf(share.own_days, (days) => days) : share.occupants * share.days;
}

export interface Bill extends BillDraft, Posting {
  /** The account that it debits. A refund has none: its settlement posts it. */
  account: Account | null;
  credit_notes: BillCredit[];
  /** Lets lists find the few unpaid bills. How much is unpaid is always read from the journal. */
  cleared_on?: Day | null;
  shares?: UtilityShare[];
  offsets?: BillOffset[];
  voided?: BillVoid;
}

export type BillEvent =
  | { type: 'BillEntered'; data: Omit<Bill, 'credit_notes'> }
  | { type: 'BillCredited'; data: BillCredit }
  | { type: 'BillRecharged'; data: Pick<Bill, 'shares'> }
  | { type: 'BillCleared' | 'BillReopened'; data: Pick<Bill, 'cleared_on'> }
  | { type: 'BillOffset'; data: BillOffset }
  | { type: 'BillVoided'; data: BillVoid };

export function evolve(bill: Bill, event: BillEvent): Bill {
  switch (event.type) {
    case 'BillEntered':
      return { credit_notes: [], ...event.data };
    case 'BillCredited':
      return { ...bill, credit_notes: [...bill.credit_notes, event.data] };
    case 'BillOffset':
      return { ...bill, offsets: [...(bill.offsets ?? []), event.data] };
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

/** What a bill's overpayment pays of each other bill at present. */
export function setOffsOf({ id: from, state }: { id: string; state: Bill }): SetOff[] {
  const changes = (state.offsets ?? []).map(({ bill_id, amount }) => ({
    from,
    to: bill_id,
    amount,
  }));

  return [...new Set(changes.map(({ to }) => to))]
    .map((to) => ({ from, to, amount: totalBetween(changes, from, to) }))
    .filter(({ amount }) => amount > 0);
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
  const offsets = (bill.offsets ?? []).map(({ bill_id, date, amount }): Entry => ({
    kind: 'bill_set_off',
    date,
    month: monthOf(date),
    description: amount > 0 ? 'Overpayment set against another bill' : 'Set-off undone',
    lines: [
      debit('payable', amount, { ...subject, debt_id: bill_id }),
      credit('payable', amount, subject),
    ],
  }));
  // A bill with a payment cannot be voided, so a void bill's set-offs have been undone already.
  return [...withVoid([entered, ...credits], bill.voided), ...offsets];
}
