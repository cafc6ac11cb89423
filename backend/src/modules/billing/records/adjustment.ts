import { ADJUSTMENT_KINDS, type Account } from '#common/billing';
import type { Day } from '#common/calendar';
import { formatCents, type Cents } from '#common/money';
import { monthOf } from '#common/months';
import { defineRecord } from '#platform/define';
import {
  CalendarDay,
  Choice,
  Money,
  storedValues,
  Text,
  type OneOf,
  type RecordColumns,
} from '#platform/records';
import {
  credit,
  debit,
  journalPart,
  withVoid,
  type Entry,
  type Line,
  type Reversal,
} from '#modules/journal';
import { tenancyRecord } from '#modules/leasing';
import { fundLines, unallocatedAmount, type Allocation } from './allocation.js';
import {
  ALLOCATION_HISTORY_FIELD,
  postingColumns,
  VOID_HISTORY_FIELD,
  type Posting,
} from './posting.js';

type Kind = OneOf<typeof ADJUSTMENT_KINDS>;

const ADJUSTMENT_NAMES: Record<Kind, string> = {
  opening_balance: 'Opening balance',
  deposit_held: 'Deposit already held',
  write_off: 'Write-off',
  refund: 'Credit refunded',
  deposit_returned: 'Deposit owed back',
  booking_fee: 'Booking fee',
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
  /** The offset account of the journal entry. */
  account: Account;
  /** The bill by which a refund is paid. */
  bill_id?: string;
  allocations: Allocation[];
  /** The allocations as first posted. A write-off's allocations shrink when its debts are credited. */
  first_allocations: Allocation[];
}

type AdjustmentEvent =
  | { type: 'AdjustmentPosted'; data: Omit<Adjustment, 'first_allocations'> }
  | { type: 'AdjustmentAllocated'; data: Pick<Adjustment, 'allocations'> }
  | { type: 'AdjustmentVoided'; data: Reversal };

function evolve(adjustment: Adjustment, event: AdjustmentEvent): Adjustment {
  switch (event.type) {
    case 'AdjustmentPosted':
      return { ...adjustment, ...event.data, first_allocations: event.data.allocations };
    case 'AdjustmentAllocated':
      return { ...adjustment, ...event.data };
    case 'AdjustmentVoided':
      return { ...adjustment, voided: event.data, allocations: [] };
  }
}

/** A refund is a debt paid from credit, so the tenant owes it if that receipt is voided. */
export function isDebt({ kind, amount }: Adjustment): boolean {
  return kind === 'refund' || (kind === 'opening_balance' && amount > 0);
}

export function isFund(adjustment: Adjustment): boolean {
  return adjustment.kind !== 'deposit_held' && !isDebt(adjustment);
}

function journalLinesOf(adjustment: Adjustment, id: string): Line[] {
  const { account } = adjustment;
  const amount = Math.abs(adjustment.amount);

  if (isDebt(adjustment)) {
    const debt = { ...adjustment, debt_id: id };
    const offset = { ...adjustment, debt_id: adjustment.bill_id };
    return [debit('receivable', amount, debt), credit(account, amount, offset)];
  }
  const credits = isFund(adjustment)
    ? fundLines({ ...adjustment, amount })
    : [credit('deposits', amount, adjustment)];
  return [debit(account, amount, adjustment), ...credits];
}

function journalEntriesOf(adjustment: Adjustment, id: string): Entry[] {
  const { kind, date, reason, voided } = adjustment;
  const name = ADJUSTMENT_NAMES[kind];

  const entry: Entry = {
    kind,
    date,
    month: monthOf(date),
    description: reason ? `${name}: ${reason}` : name,
    lines: journalLinesOf(adjustment, id),
  };
  if (voided || kind !== 'write_off') return withVoid([entry], voided);

  const reduction = unallocatedAmount(adjustment);
  const reversal: Entry = {
    ...entry,
    description: 'Write-off reduced, as less is owed',
    lines: [
      debit('receivable', reduction, adjustment),
      credit(adjustment.account, reduction, adjustment),
    ],
    isReversal: true,
  };
  return [entry, reversal];
}

function rowOf(adjustment: Adjustment) {
  return {
    ...storedValues(AdjustmentFields, adjustment),
    ...postingColumns(adjustment),
    tenancy_id: adjustment.tenancy_id,
    bill_id: adjustment.bill_id ?? null,
  };
}

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    adjustments: ReturnType<typeof rowOf> & RecordColumns;
  }
}

export const adjustmentRecord = defineRecord({
  name: 'adjustment',
  table: 'adjustments',
  wording: { byDisplayId: true, preposition: 'for' },
  displayPrefix: 'ADJ',
  fields: AdjustmentFields,
  events: { AdjustmentPosted: [], AdjustmentAllocated: [], AdjustmentVoided: [] },
  evolve,
  parent: { type: tenancyRecord, field: 'tenancy_id' },
  // An adjustment is deleted only with its tenancy, which must have no other postings.
  deletable: true,

  row: rowOf,
  parts: [journalPart(journalEntriesOf)],
  label: ({ kind, amount }) => `${ADJUSTMENT_NAMES[kind]}, ${formatCents(amount)}`,
  searchable: ({ reason }) => [reason],
  historyFields: { ...ALLOCATION_HISTORY_FIELD, ...VOID_HISTORY_FIELD },
});
