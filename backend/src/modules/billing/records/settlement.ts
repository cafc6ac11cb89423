import { formatDay, type Day } from '#common/calendar';
import { formatCents, sumOf, toDollars, type Cents } from '#common/money';
import { monthOf } from '#common/months';
import { defineRecord } from '#platform/define';
import { CalendarDay, type RecordColumns } from '#platform/records';
import { credit, debit, journalPart, withVoid, type Entry, type Reversal } from '#modules/journal';
import { tenancyRecord } from '#modules/leasing';
import { fundLines, type Allocation } from './allocation.js';
import {
  ALLOCATION_HISTORY_FIELD,
  postingColumns,
  VOID_HISTORY_FIELD,
  type Posting,
} from './posting.js';

export class SettlementFields {
  @CalendarDay('Date', { required: true }) date!: Day;
}

/** One tenancy's part of the deposit: the original amount, or a renewal's top-up. */
export interface DepositPart {
  tenancy_id: string;
  property_id: string;
  amount: Cents;
}

/** The closing of a tenant's account. Later postings do not change a settlement's figures. */
export interface Settlement extends Posting {
  tenancy_id: string;
  deposit_cancelled: Cents;
  deposits: DepositPart[];
  /** Owed before the deductions. Negative when the account was in credit. */
  balance: Cents;
  /** `source_id` names what was offered, such as an inspection's item. */
  deductions: { description: string; amount: Cents; source_id?: string }[];
  /** The part of the deposit that pays debts. */
  set_off: Cents;
  /** Credit that is paid back with the deposit. */
  credit_refunded: Cents;
  /** The invoice for the deductions, and the bill for the refund. */
  invoice_id?: string;
  bill_id?: string;
  allocations: Allocation[];
}

type SettlementEvent =
  | { type: 'SettlementMade'; data: Settlement }
  | { type: 'SettlementAllocated'; data: Pick<Settlement, 'allocations'> }
  | { type: 'SettlementVoided'; data: Reversal };

function evolve(settlement: Settlement, event: SettlementEvent): Settlement {
  switch (event.type) {
    case 'SettlementMade':
    case 'SettlementAllocated':
      return { ...settlement, ...event.data };
    case 'SettlementVoided':
      return { ...settlement, voided: event.data, allocations: [] };
  }
}

const sumAmounts = (items: { amount: Cents }[]) => sumOf(items, (item) => item.amount);

export function settlementOutcome(
  figures: Pick<Settlement, 'deposits' | 'balance' | 'deductions'>,
) {
  const held = sumAmounts(figures.deposits);
  const owed = figures.balance + sumAmounts(figures.deductions);

  return {
    held,
    set_off: Math.min(held, Math.max(owed, 0)),
    credit_refunded: Math.max(-owed, 0),
    refund: Math.max(held - owed, 0),
    still_owed: Math.max(owed - held, 0),
  };
}

function journalEntriesOf(settlement: Settlement, id: string): Entry[] {
  const { date, deposits, set_off, credit_refunded, bill_id } = settlement;
  const refund = sumAmounts(deposits) - set_off + credit_refunded;

  const entry: Entry = {
    kind: 'settlement',
    date,
    month: monthOf(date),
    description: credit_refunded > 0 ? 'Credit refunded on settlement' : 'Deposit settled',
    lines: [
      ...deposits.map((part) => debit('deposits', part.amount, part)),
      debit('receivable', credit_refunded, { ...settlement, debt_id: id }),
      ...fundLines({ ...settlement, amount: set_off }),
      credit('payable', refund, { ...settlement, debt_id: bill_id }),
    ],
  };
  return withVoid([entry], settlement.voided);
}

export function figuresInDollars(settlement: Settlement) {
  const { held, refund, still_owed } = settlementOutcome(settlement);

  return {
    deposit_cancelled: toDollars(settlement.deposit_cancelled),
    deposit_held: toDollars(held),
    balance: toDollars(settlement.balance),
    deductions: settlement.deductions.map((one) => ({ ...one, amount: toDollars(one.amount) })),
    refund: toDollars(refund),
    still_owed: toDollars(still_owed),
  };
}

function rowOf(settlement: Settlement) {
  return {
    ...postingColumns(settlement),
    ...figuresInDollars(settlement),
    tenancy_id: settlement.tenancy_id,
    invoice_id: settlement.invoice_id ?? null,
    bill_id: settlement.bill_id ?? null,
  };
}

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    settlements: ReturnType<typeof rowOf> & RecordColumns;
  }
}

export const settlementRecord = defineRecord({
  name: 'settlement',
  table: 'settlements',
  wording: { byDisplayId: true, preposition: 'for' },
  displayPrefix: 'SET',
  fields: SettlementFields,
  events: { SettlementMade: [], SettlementAllocated: [], SettlementVoided: [] },
  evolve,
  parent: { type: tenancyRecord, field: 'tenancy_id' },

  row: rowOf,
  parts: [journalPart(journalEntriesOf)],
  label: ({ date }) => `Deposit settled on ${formatDay(date)}`,
  searchable: () => [],
  historyFields: {
    deposit_held: {
      label: 'Deposit held',
      text: (one) => formatCents(settlementOutcome(one).held),
    },
    refund: { label: 'Refund', text: (one) => formatCents(settlementOutcome(one).refund) },
    still_owed: {
      label: 'Still owed',
      text: (one) => formatCents(settlementOutcome(one).still_owed),
    },
    ...ALLOCATION_HISTORY_FIELD,
    ...VOID_HISTORY_FIELD,
  },
});
