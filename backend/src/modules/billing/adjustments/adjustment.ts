import { ADJUSTMENT_KINDS, type Account } from '../../../../../common/billing.js';
import type { Day } from '../../../../../common/calendar.js';
import type { Cents } from '../../../../../common/money.js';
import { monthOf } from '../../../../../common/months.js';
import { CalendarDay, Choice, Money, Text, type OneOf } from '../../../platform/index.js';
import {
  credit,
  debit,
  withVoid,
  type Entry,
  type Line,
  type Reversal,
} from '../../journal/index.js';
import { fundLines, unused, type Allocation } from '../accounts/allocation.js';
import type { Posting } from '../postings/posting.js';

type Kind = OneOf<typeof ADJUSTMENT_KINDS>;

export const ADJUSTMENT_NAMES: Record<Kind, string> = {
  opening_balance: 'Opening balance',
  deposit_held: 'Deposit already held',
  write_off: 'Write-off',
  refund: 'Credit refunded',
  deposit_returned: 'Deposit owed back',
};

export class AdjustmentFields {
  @Choice('Kind', ADJUSTMENT_KINDS, { required: true }) kind!: Kind;
  @CalendarDay('Date', { required: true }) date!: Day;

  @Money('Amount', {
    required: true,
    min: -9_999_999.99,
    description: 'In SGD. An opening balance is negative when it is in credit',
  })
  amount!: Cents;

  @Text('Reason') reason?: string | null;
}

/** A change to a tenancy's account for which nothing was invoiced and no money moved. */
export interface Adjustment extends AdjustmentFields, Posting {
  tenancy_id: string;
  /** The other side of its entry. */
  account: Account;
  /** The bill by which a refund is paid. */
  bill_id?: string;
  allocations: Allocation[];
  /** Its allocations as it was posted. A write-off's shrink when those debts are credited. */
  first_allocations: Allocation[];
}

export type AdjustmentEvent =
  | { type: 'AdjustmentPosted'; data: Omit<Adjustment, 'first_allocations'> }
  | { type: 'AdjustmentAllocated'; data: Pick<Adjustment, 'allocations'> }
  | { type: 'AdjustmentVoided'; data: Reversal };

export function evolve(adjustment: Adjustment, event: AdjustmentEvent): Adjustment {
  switch (event.type) {
    case 'AdjustmentPosted':
      return { ...adjustment, ...event.data, first_allocations: event.data.allocations };
    case 'AdjustmentAllocated':
      return { ...adjustment, ...event.data };
    case 'AdjustmentVoided':
      return { ...adjustment, voided: event.data, allocations: [] };
  }
}

/** A refund is a debt that the credit pays, so it is owed again if that money is taken away. */
export function isDebt({ kind, amount }: Adjustment): boolean {
  return kind === 'refund' || (kind === 'opening_balance' && amount > 0);
}

export function isFund(adjustment: Adjustment): boolean {
  return adjustment.kind !== 'deposit_held' && !isDebt(adjustment);
}

function linesOf(adjustment: Adjustment, id: string): Line[] {
  const { account } = adjustment;
  const amount = Math.abs(adjustment.amount);

  if (isDebt(adjustment)) {
    const debt = { ...adjustment, debt_id: id };
    const otherSide = { ...adjustment, debt_id: adjustment.bill_id };
    return [debit('receivable', amount, debt), credit(account, amount, otherSide)];
  }
  const credits = isFund(adjustment)
    ? fundLines({ ...adjustment, amount })
    : [credit('deposits', amount, adjustment)];
  return [debit(account, amount, adjustment), ...credits];
}

export function entriesOf(adjustment: Adjustment, id: string): Entry[] {
  const { kind, date, reason, voided } = adjustment;
  const name = ADJUSTMENT_NAMES[kind];

  const entry: Entry = {
    kind,
    date,
    month: monthOf(date),
    description: reason ? `${name}: ${reason}` : name,
    lines: linesOf(adjustment, id),
  };
  if (voided || kind !== 'write_off') return withVoid([entry], voided);

  const needless = unused(adjustment);
  const reversal: Entry = {
    ...entry,
    description: 'Write-off reduced, as less is owed',
    lines: [
      debit('receivable', needless, adjustment),
      credit(adjustment.account, needless, adjustment),
    ],
    isReversal: true,
  };
  return [entry, reversal];
}
