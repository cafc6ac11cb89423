import { ACCOUNTS, BILL_CATEGORIES, COMPANY_ID, type Account } from '#common/billing';
import type { Day } from '#common/calendar';
import { formatCents, sumOf, toDollars, type Cents } from '#common/money';
import { monthOf, type Month } from '#common/months';
import { capitalise } from '#common/terms';
import { defineRecord } from '#platform/define';
import {
  CalendarDay,
  Choice,
  Money,
  Reference,
  storedValues,
  Text,
  type OneOf,
  type RecordColumns,
} from '#platform/records';
import {
  codeOf,
  credit,
  debit,
  journalPart,
  withVoid,
  type ChartAccount,
  type Entry,
  type Reversal,
} from '#modules/journal';
import { contactRecord } from '#modules/people';
import { propertyRecord } from '#modules/portfolio';
import {
  describeCredit,
  postingColumns,
  VOID_HISTORY_FIELD,
  type Posting,
  type WorkOrderLink,
} from './posting.js';

export type BillCategory = OneOf<typeof BILL_CATEGORIES>;

/** The account of a bill that names none. */
export const DEBIT_ACCOUNTS: Record<BillCategory, Account | null> = {
  rent: 'rent_cost',
  utilities: 'utilities_cost',
  repair: 'repair_cost',
  service: 'service_cost',
  commission: 'commission_cost',
  other: 'other_cost',
  deposit: 'deposits_lodged',
  refund: null,
};

export class BillDetails {
  @CalendarDay('Date', { required: true }) date!: Day;
  @Money('Amount', { required: true, positive: true }) amount!: Cents;
  @Text('Description') description?: string | null;
  @Text('Reference', { description: "The payee's own number for it" }) reference?: string | null;
  @CalendarDay('Period start') period_start?: Day | null;
  @CalendarDay('Period end') period_end?: Day | null;

  @Reference('Payee', contactRecord, { allowsErased: true, description: 'A contact of any type' })
  payee_id?: string | null;
}

export class BillFields extends BillDetails {
  @Choice('Category', BILL_CATEGORIES, { required: true }) category!: BillCategory;
  @CalendarDay('Due date', { required: true }) due_date!: Day;
}

/** The part of a repair that the landlord bears. It lowers the cost, and is set against their rent. */
interface LandlordShare {
  amount: Cents;
  lease_id: string;
  /** The payee of the rent for the repair's date or, if that was not billed yet, the main landlord. */
  landlord_id: string | null;
}

export interface BillDraft extends BillFields {
  /** `COMPANY_ID` for an overhead. */
  property_id: string;
  month: Month;
  /** The account to debit, if not the category's. */
  account?: ChartAccount | null;
  /** For rent or a deposit: the property lease. */
  lease_id?: string;
  /** For a commission or a refund: the tenancy. */
  tenancy_id?: string;
  /** How much of the lease's agreed rent the bill covers. A run bills only what no bill covers. */
  covers_rent?: Cents;
  run_id?: string;
  /** The schedule whose bill it is for its month. */
  recurring_bill_id?: string;
  renovation_id?: string | null;
  /** The order whose delivery it is for. */
  procurement_id?: string;
  work_orders?: WorkOrderLink[];
  landlord_share?: LandlordShare;
}

export interface BillCredit extends Reversal {
  amount: Cents;
  /** The coverage to remove, because the lease's terms changed. */
  uncovers_rent?: Cents;
}

/** A change in how much of this bill's overpayment, or its landlord's share, is set off against another bill. */
interface BillOffset {
  bill_id: string;
  date: Day;
  amount: Cents;
}

export interface BillVoid extends Reversal {
  /** The bill was voided with its whole rent run, so the next run raises a deposit again. */
  with_run?: true;
}

/** One tenancy's part of a utilities bill. */
export interface UtilityShare {
  tenancy_id: string;
  occupants: number;
  days: number;
  /** Each occupant's days. Absent when every occupant stayed for all of `days`. */
  own_days?: number[];
  share: Cents;
  /** The monthly cap, prorated to `days`. */
  cap: Cents | null;
  charged: Cents;
  invoice_id?: string;
  /** In place of an invoice, the charge that puts it on the next rent invoice. */
  charge_id?: string;
}

export function occupantDays(share: Pick<UtilityShare, 'occupants' | 'days' | 'own_days'>): number {
  return share.own_days ? sumOf(share.own_days, (days) => days) : share.occupants * share.days;
}

export interface Bill extends BillDraft, Posting {
  /** The account that the bill debits. Null for a refund, which its settlement or adjustment posts. */
  account: ChartAccount | null;
  credit_notes: BillCredit[];
  /** Lets lists find the few unpaid bills. How much is unpaid is always read from the journal. */
  cleared_on?: Day | null;
  shares?: UtilityShare[];
  offsets?: BillOffset[];
  voided?: BillVoid;
}

type BillEvent =
  | { type: 'BillEntered'; data: Omit<Bill, 'credit_notes'> }
  | { type: 'BillCredited'; data: BillCredit }
  | { type: 'BillLinked'; data: Pick<Bill, 'recurring_bill_id'> }
  | { type: 'BillAssigned'; data: Pick<Bill, 'renovation_id'> }
  | { type: 'BillRecharged'; data: Pick<Bill, 'shares'> }
  | { type: 'BillCleared' | 'BillReopened'; data: Pick<Bill, 'cleared_on'> }
  | { type: 'BillOffset'; data: BillOffset }
  | { type: 'BillVoided'; data: BillVoid };

function evolve(bill: Bill, event: BillEvent): Bill {
  switch (event.type) {
    case 'BillEntered':
      return { credit_notes: [], ...event.data };
    case 'BillCredited':
      return { ...bill, credit_notes: [...bill.credit_notes, event.data] };
    case 'BillOffset':
      return { ...bill, offsets: [...(bill.offsets ?? []), event.data] };
    case 'BillLinked':
    case 'BillAssigned':
    case 'BillRecharged':
    case 'BillCleared':
    case 'BillReopened':
      return { ...bill, ...event.data };
    case 'BillVoided':
      return { ...bill, voided: event.data };
  }
}

const creditedAmount = (bill: Bill): Cents => sumOf(bill.credit_notes, (note) => note.amount);

/** The amount net of credit notes, or zero for a void bill. */
export const netBillAmount = (bill: Bill): Cents =>
  bill.voided ? 0 : bill.amount - creditedAmount(bill);

export const isOpen = (bill: Bill): boolean => !bill.voided && !bill.cleared_on;

export function rentCoveredBy({ covers_rent = 0, credit_notes, voided }: Bill): Cents {
  return voided ? 0 : covers_rent - sumOf(credit_notes, (note) => note.uncovers_rent ?? 0);
}

/** The part of one bill's overpayment, or of its landlord's share, that pays another. */
export interface SetOff {
  from: string;
  to: string;
  amount: Cents;
}

export function totalBetween(setOffs: SetOff[], from: string, to: string): Cents {
  const between = setOffs.filter((one) => one.from === from && one.to === to);
  return sumOf(between, (one) => one.amount);
}

/** The current set-offs of a bill's overpayment, one for each other bill. */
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

function describeSetOffs(state: Bill, labelOf: (id: string) => string): string | null {
  const setOffs = setOffsOf({ id: '', state });
  return (
    setOffs.map(({ to, amount }) => `${formatCents(amount)} to ${labelOf(to)}`).join(', ') || null
  );
}

export function describeBill({ description, category }: Bill): string {
  return description ?? capitalise(category);
}

/** Null where the category says it. Events know an added account only by its code. */
function describeAccount({ account, category }: Bill): string | null {
  if (!account || account === DEBIT_ACCOUNTS[category]) return null;
  return typeof account === 'string' ? ACCOUNTS[account].name : account.code;
}

/** How messages and the journal name a landlord's share: `share of WO-0001`. */
export const describeShare = ({ work_orders = [] }: Bill) =>
  `share of ${work_orders.map((order) => order.work_order_number).join(', ')}`;

function journalEntriesOf(bill: Bill, id: string): Entry[] {
  const { account, month } = bill;
  if (!account) return [];

  const dimensions = { property_id: bill.property_id, debt_id: id };
  const linesFor = (amount: Cents) => [
    debit(account, amount, dimensions),
    credit('payable', amount, dimensions),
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

  // The landlord's share belongs to no debt until it is set off, so the vendor is owed the whole bill.
  const share = bill.landlord_share?.amount;
  const source = share ? { property_id: bill.property_id } : dimensions;
  const name = share ? `Landlord's ${describeShare(bill)}` : 'Overpayment';
  const shared: Entry[] = share
    ? [
        {
          ...entered,
          kind: 'landlord_share',
          description: name,
          lines: [debit('payable', share, source), credit(account, share, source)],
        },
      ]
    : [];

  const offsets = (bill.offsets ?? []).map(({ bill_id, date, amount }): Entry => ({
    kind: 'bill_set_off',
    date,
    month: monthOf(date),
    description: amount > 0 ? `${name} set against another bill` : 'Set-off undone',
    lines: [
      debit('payable', amount, { ...dimensions, debt_id: bill_id }),
      credit('payable', amount, source),
    ],
  }));
  const shareVoided = bill.voided && { ...bill.voided, reason: `${bill.voided.reason} (${name})` };
  // A void bill's set-offs are undone by entries of their own.
  return [
    ...withVoid([entered, ...credits], bill.voided),
    ...withVoid(shared, shareVoided),
    ...offsets,
  ];
}

export function shareInDollars(stored: UtilityShare) {
  const { tenancy_id, occupants, days, share, cap, charged, invoice_id } = stored;
  return {
    tenancy_id,
    occupants,
    days,
    occupant_days: occupantDays(stored),
    share: toDollars(share),
    cap: cap === null ? null : toDollars(cap),
    charged: toDollars(charged),
    invoice_id: invoice_id ?? null,
    ...(stored.charge_id && { charge_id: stored.charge_id }),
  };
}

function rowOf(bill: Bill) {
  return {
    month: bill.month,
    account: bill.account && codeOf(bill.account),
    credited: toDollars(creditedAmount(bill)),
    credit_notes: bill.credit_notes.map(({ date, reason, amount }) => ({
      date,
      reason,
      amount: toDollars(amount),
    })),
    lease_id: bill.lease_id ?? null,
    tenancy_id: bill.tenancy_id ?? null,
    rent_covered: toDollars(rentCoveredBy(bill)),
    is_open: isOpen(bill),
    recharge: bill.shares?.map(shareInDollars) ?? null,
    run_id: bill.run_id ?? null,
    recurring_bill_id: bill.recurring_bill_id ?? null,
    renovation_id: bill.renovation_id ?? null,
    procurement_id: bill.procurement_id ?? null,
    voided_with_run: bill.voided?.with_run ?? false,
    work_orders: bill.work_orders ?? [],
    landlord_share: toDollars(bill.landlord_share?.amount ?? 0),
    landlord_id: bill.landlord_share?.landlord_id ?? null,
    landlord_lease_id: bill.landlord_share?.lease_id ?? null,
    ...storedValues(BillFields, bill),
    ...postingColumns(bill),
  };
}

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    bills: ReturnType<typeof rowOf> & RecordColumns;
  }
}

export const billRecord = defineRecord({
  name: 'bill',
  table: 'bills',
  wording: {
    byDisplayId: true,
    preposition: 'for',
    events: {
      BillOffset: 'changed a set-off of',
      BillLinked: 'linked a recurring bill to',
      BillAssigned: 'changed the renovation of',
    },
  },
  displayPrefix: 'BILL',
  displayDigits: 6,
  fields: BillFields,
  events: {
    BillEntered: [],
    BillCredited: [],
    BillOffset: [],
    BillLinked: [],
    BillAssigned: [],
    BillRecharged: [],
    BillCleared: [],
    BillReopened: [],
    BillVoided: [],
  },
  evolve,
  parent: { type: propertyRecord, field: 'property_id' },

  row: rowOf,
  parts: [journalPart(journalEntriesOf)],
  label: describeBill,
  searchable: (bill) => [bill.category, bill.description, bill.reference, describeAccount(bill)],
  historyFields: {
    overhead: {
      label: 'Overhead',
      text: (bill) => (bill.property_id === COMPANY_ID ? 'Yes' : null),
    },
    account: { label: 'Account', text: describeAccount },
    credit_notes: {
      label: 'Credit notes',
      text: (bill) =>
        bill.credit_notes.map((one) => describeCredit(one.amount, one)).join(', ') || null,
    },
    landlord_share: {
      label: "Landlord's share",
      text: ({ landlord_share }) => (landlord_share ? formatCents(landlord_share.amount) : null),
    },
    share_set_offs: {
      label: "Landlord's share set against",
      text: (bill, labelOf) => (bill.landlord_share ? describeSetOffs(bill, labelOf) : null),
    },
    set_offs: {
      label: 'Overpayment set against',
      text: (bill, labelOf) => (bill.landlord_share ? null : describeSetOffs(bill, labelOf)),
    },
    recharge: {
      label: 'Recharged',
      text: ({ shares }) => (shares ? formatCents(sumOf(shares, (one) => one.charged)) : null),
    },
    recurring_bill_id: {
      label: 'Recurring bill',
      text: ({ recurring_bill_id: id }, labelOf) => (id ? labelOf(id) : null),
    },
    renovation_id: {
      label: 'Renovation',
      text: ({ renovation_id: id }, labelOf) => (id ? labelOf(id) : null),
    },
    is_open: { label: 'Outstanding', text: (bill) => (isOpen(bill) ? 'Yes' : 'No') },
    ...VOID_HISTORY_FIELD,
  },
});
