import type { Account } from '#common/billing';
import { formatDay, type Day } from '#common/calendar';
import { formatCents, sumOf, toDollars, type Cents } from '#common/money';
import { monthOf } from '#common/months';
import { defineRecord } from '#platform/define';
import { CalendarDay, type RecordColumns } from '#platform/records';
import { credit, debit, journalPart, withVoid, type Entry, type Reversal } from '#modules/journal';
import { propertyRecord } from '#modules/portfolio';
import { postingColumns, VOID_HISTORY_FIELD, type Posting } from './posting.js';

export class HandBackFields {
  @CalendarDay('Date', { required: true }) date!: Day;
}

export interface HandBackFigures {
  /** What had really been paid to the landlord. */
  lodged: Cents;
  /** What had been billed but not paid, by lease. */
  cancelled: { lease_id: string; amount: Cents }[];
  deductions: { description: string; amount: Cents }[];
}

/** The return of a property to its landlord, and the settling of the deposit. */
export interface HandBack extends HandBackFigures, Posting {
  lease_id: string;
  /** Every lease that shared the deposit: this one, those that it renewed, and its renewals. */
  lease_ids: string[];
  /** The renewals that it deleted. */
  renewal_ids: string[];
  /** The lease's last day before the hand-back. */
  agreed_end_date: Day;
  landlord_id: string | null;
  due_date: Day;
  /** The account that the deductions debit. */
  account: Account;
  /** The bill for the deductions that the deposit did not cover. */
  bill_id?: string;
}

type HandBackEvent =
  { type: 'HandBackRecorded'; data: HandBack } | { type: 'HandBackVoided'; data: Reversal };

function evolve(handBack: HandBack, event: HandBackEvent): HandBack {
  return event.type === 'HandBackRecorded' ? event.data : { ...handBack, voided: event.data };
}

export function handBackOutcome({ lodged, deductions }: HandBackFigures) {
  const deducted = sumOf(deductions, ({ amount }) => amount);
  return {
    deducted,
    dueToUs: Math.max(lodged - deducted, 0),
    toPay: Math.max(deducted - lodged, 0),
  };
}

function journalEntriesOf(handBack: HandBack, id: string): Entry[] {
  const { date, lodged, property_id } = handBack;
  const { dueToUs } = handBackOutcome(handBack);

  const entry: Entry = {
    kind: 'hand_back',
    date,
    month: monthOf(date),
    description: 'Deposit settled on handing back',
    lines: [
      debit('due_from_landlords', dueToUs, { property_id, debt_id: id }),
      debit(handBack.account, lodged - dueToUs, { property_id }),
      credit('deposits_lodged', lodged, { property_id }),
    ],
  };
  return withVoid([entry], handBack.voided);
}

export function handBackInDollars(figures: HandBackFigures) {
  const { deducted, dueToUs, toPay } = handBackOutcome(figures);

  return {
    lodged: toDollars(figures.lodged),
    deposit_cancelled: toDollars(sumOf(figures.cancelled, ({ amount }) => amount)),
    deductions: figures.deductions.map((one) => ({ ...one, amount: toDollars(one.amount) })),
    deducted: toDollars(deducted),
    due_to_us: toDollars(dueToUs),
    to_pay: toDollars(toPay),
  };
}

function rowOf(handBack: HandBack) {
  return {
    ...postingColumns(handBack),
    ...handBackInDollars(handBack),
    lease_id: handBack.lease_id,
    lease_ids: handBack.lease_ids,
    landlord_id: handBack.landlord_id,
    due_date: handBack.due_date,
    bill_id: handBack.bill_id ?? null,
  };
}

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    hand_backs: ReturnType<typeof rowOf> & RecordColumns;
  }
}

export const handBackRecord = defineRecord({
  name: 'hand-back',
  table: 'hand_backs',
  noun: { one: 'hand-back', many: 'hand-backs' },
  wording: {
    byDisplayId: true,
    preposition: 'of',
    events: { HandBackRecorded: 'recorded', HandBackVoided: 'voided' },
  },
  displayPrefix: 'HB',
  fields: HandBackFields,
  events: { HandBackRecorded: [], HandBackVoided: [] },
  evolve,
  parent: { type: propertyRecord, field: 'property_id' },

  row: rowOf,
  parts: [journalPart(journalEntriesOf)],
  label: ({ date }) => `Handed back on ${formatDay(date)}`,
  searchable: ({ deductions }) => deductions.map(({ description }) => description),
  historyFields: {
    lodged: { label: 'Deposit lodged', text: ({ lodged }) => formatCents(lodged) },
    deducted: { label: 'Deducted', text: (one) => formatCents(handBackOutcome(one).deducted) },
    due_to_us: { label: 'Due to us', text: (one) => formatCents(handBackOutcome(one).dueToUs) },
    ...VOID_HISTORY_FIELD,
  },
});
