import type { Day } from '#common/calendar';
import type { BOOKING_FEE_STATUSES } from '#common/enquiries';
import { formatCents, toDollars, type Cents } from '#common/money';
import { monthOf } from '#common/months';
import { defineRecord } from '#platform/define';
import type { OneOf, RecordColumns } from '#platform/records';
import {
  describeAmountAndDate,
  transferColumns,
  TransferFields,
  VOID_HISTORY_FIELD,
  type Posting,
} from '#modules/billing';
import { credit, debit, journalPart, withVoid, type Entry, type Reversal } from '#modules/journal';
import { enquiryRecord } from './enquiry.js';

/** The whole fee leaves the operator's keeping: a part by a refund's bill, and the rest as income. */
interface Settlement {
  date: Day;
  /** Of the room that was held last, which gets the income. */
  property_id: string;
  refunded: Cents;
  forfeited: Cents;
  bill_id?: string;
  voided?: Reversal;
}

/** Money that goes with a hold. It is owed to its payer until it is credited, refunded or forfeited. */
export interface BookingFee extends TransferFields, Posting {
  enquiry_id: string;
  /** Set while it is credit on a tenancy's account. The adjustment posts that. */
  tenancy_id?: string | null;
  adjustment_id?: string | null;
  /** Those that were undone stay, since the journal shows them with their reversals. */
  settlements: Settlement[];
}

type BookingFeeEvent =
  | { type: 'BookingFeeReceived'; data: Omit<BookingFee, 'settlements'> }
  | { type: 'BookingFeeMoved'; data: Pick<BookingFee, 'bank_account_id'> }
  | { type: 'BookingFeeCredited'; data: Pick<BookingFee, 'tenancy_id' | 'adjustment_id'> }
  | { type: 'BookingFeeRefunded' | 'BookingFeeForfeited'; data: Settlement }
  | { type: 'BookingFeeReopened' | 'BookingFeeVoided' | 'BookingFeeReturned'; data: Reversal }
  | { type: 'BookingFeeReinstated'; data: object };

function evolve(fee: BookingFee, event: BookingFeeEvent): BookingFee {
  switch (event.type) {
    case 'BookingFeeReceived':
      return { ...event.data, settlements: [] };
    case 'BookingFeeMoved':
    case 'BookingFeeCredited':
      return { ...fee, ...event.data };
    case 'BookingFeeRefunded':
    case 'BookingFeeForfeited':
      return { ...fee, settlements: [...fee.settlements, event.data] };
    case 'BookingFeeReopened': {
      const settlements = fee.settlements.map((one) => ({ voided: event.data, ...one }));
      return { ...fee, tenancy_id: null, adjustment_id: null, settlements };
    }
    case 'BookingFeeVoided':
    case 'BookingFeeReturned':
      return { ...fee, voided: event.data };
    case 'BookingFeeReinstated':
      return { ...fee, voided: undefined };
  }
}

export const settlementOf = (fee: BookingFee) => fee.settlements.find(({ voided }) => !voided);

export function statusOf(fee: BookingFee): OneOf<typeof BOOKING_FEE_STATUSES> {
  if (fee.voided) return 'void';
  if (fee.adjustment_id) return 'credited';

  const settlement = settlementOf(fee);
  if (!settlement) return 'held';
  return settlement.refunded > 0 ? 'refunded' : 'forfeited';
}

function settlementEntries(property_id: string, settlement: Settlement): Entry[] {
  const { date, refunded, forfeited, bill_id } = settlement;
  const [held, place] = [{ property_id }, { property_id: settlement.property_id }];
  const when = { date, month: monthOf(date) };

  const refund: Entry = {
    ...when,
    kind: 'refund',
    description: 'Booking fee refunded',
    lines: [
      debit('booking_fees_held', refunded, held),
      credit('payable', refunded, { ...place, debt_id: bill_id }),
    ],
  };
  const forfeit: Entry = {
    ...when,
    kind: 'booking_fee_forfeited',
    description: 'Booking fee forfeited',
    lines: [debit('booking_fees_held', forfeited, held), credit('other_income', forfeited, place)],
  };
  const entries = [...(refunded > 0 ? [refund] : []), ...(forfeited > 0 ? [forfeit] : [])];
  return withVoid(entries, settlement.voided);
}

function journalEntriesOf(fee: BookingFee): Entry[] {
  const { date, amount, property_id, bank_account_id } = fee;
  const received: Entry = {
    kind: 'booking_fee_received',
    date,
    month: monthOf(date),
    description: `Booking fee received by ${fee.payment_method}`,
    lines: [
      debit('bank', amount, { property_id, bank_account_id }),
      credit('booking_fees_held', amount, { property_id }),
    ],
  };
  return [
    ...withVoid([received], fee.voided),
    ...fee.settlements.flatMap((one) => settlementEntries(property_id, one)),
  ];
}

function rowOf(fee: BookingFee) {
  const { refunded = 0, forfeited = 0, bill_id = null } = settlementOf(fee) ?? {};
  return {
    ...transferColumns(fee),
    enquiry_id: fee.enquiry_id,
    status: statusOf(fee),
    tenancy_id: fee.tenancy_id ?? null,
    adjustment_id: fee.adjustment_id ?? null,
    refunded: toDollars(refunded),
    forfeited: toDollars(forfeited),
    bill_id,
  };
}

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    booking_fees: ReturnType<typeof rowOf> & RecordColumns;
  }
}

const settled = (label: string, part: 'refunded' | 'forfeited') => ({
  label,
  text(fee: BookingFee) {
    const amount = settlementOf(fee)?.[part];
    return amount ? formatCents(amount) : null;
  },
});

export const bookingFeeRecord = defineRecord({
  name: 'booking-fee',
  table: 'booking_fees',
  wording: {
    byDisplayId: true,
    preposition: 'for',
    events: {
      BookingFeeReturned: 'recorded the return of',
      BookingFeeMoved: 'changed the bank account of',
    },
  },
  displayPrefix: 'BF',
  fields: TransferFields,
  events: {
    BookingFeeReceived: [],
    BookingFeeMoved: [],
    BookingFeeCredited: [],
    BookingFeeRefunded: [],
    BookingFeeForfeited: [],
    BookingFeeReopened: [],
    BookingFeeVoided: [],
    BookingFeeReturned: [],
    BookingFeeReinstated: [],
  },
  evolve,
  parent: { type: enquiryRecord, field: 'enquiry_id' },

  row: rowOf,
  parts: [journalPart(journalEntriesOf)],
  label: describeAmountAndDate,
  searchable: (fee) => [fee.reference],
  historyFields: {
    tenancy_id: {
      label: 'Credited to',
      text: ({ tenancy_id }, labelOf) => (tenancy_id ? labelOf(tenancy_id) : null),
    },
    refunded: settled('Refunded', 'refunded'),
    forfeited: settled('Forfeited', 'forfeited'),
    ...VOID_HISTORY_FIELD,
  },
});
