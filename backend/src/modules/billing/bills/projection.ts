import type { Day } from '../../../../../common/calendar.js';
import { formatCents, sumOf, toDollars } from '../../../../../common/money.js';
import type { Month } from '../../../../../common/months.js';
import {
  storedValues,
  type RecordColumns,
  type RecordType,
  type Stored,
} from '../../../platform/index.js';
import { journalPart } from '../../journal/index.js';
import { propertyRecord } from '../../portfolio/index.js';
import {
  describeCredit,
  postingColumns,
  VOID_SUMMARY,
  type PostingColumns,
} from '../postings/posting.js';
import {
  creditedOn,
  describeBill,
  entriesOf,
  evolve,
  isOpen,
  occupantDays,
  rentCoveredBy,
  setOffsOf,
  type Bill,
  type BillEvent,
  type UtilityShare,
} from './bill.js';
import { BillFields } from './fields.js';

/** In dollars. */
export function shownShare(stored: UtilityShare) {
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
  };
}

interface BillRow extends Stored<BillFields>, PostingColumns {
  month: Month;
  credited: number;
  credit_notes: { date: Day; reason: string; amount: number }[];
  lease_id: string | null;
  tenancy_id: string | null;
  rent_covered: number;
  is_open: boolean;
  recharge: ReturnType<typeof shownShare>[] | null;
  run_id: string | null;
  voided_with_run: boolean;
}

declare module '../../../platform/database/tables.js' {
  interface Tables {
    bills: BillRow & RecordColumns;
  }
}

export const billRecord: RecordType<Bill, BillEvent> = {
  name: 'bill',
  noun: { one: 'bill', many: 'bills' },
  displayPrefix: 'BILL',
  displayDigits: 6,
  fields: BillFields,
  events: {
    BillEntered: [],
    BillCredited: [],
    BillOffset: [],
    BillRecharged: [],
    BillCleared: [],
    BillReopened: [],
    BillVoided: [],
  },
  evolve,
  parent: { type: propertyRecord, field: 'property_id' },

  table: 'bills',
  row: (bill): BillRow => ({
    month: bill.month,
    credited: toDollars(creditedOn(bill)),
    credit_notes: bill.credit_notes.map(({ date, reason, amount }) => ({
      date,
      reason,
      amount: toDollars(amount),
    })),
    lease_id: bill.lease_id ?? null,
    tenancy_id: bill.tenancy_id ?? null,
    rent_covered: toDollars(rentCoveredBy(bill)),
    is_open: isOpen(bill),
    recharge: bill.shares?.map(shownShare) ?? null,
    run_id: bill.run_id ?? null,
    voided_with_run: bill.voided?.with_run ?? false,
    ...storedValues(BillFields, bill),
    ...postingColumns(bill),
  }),
  parts: [journalPart(entriesOf)],
  resource: () => 'bills',
  label: describeBill,
  searchable: (bill) => [bill.category, bill.description, bill.reference],
  summaries: {
    credit_notes: {
      label: 'Credit notes',
      text: (bill) =>
        bill.credit_notes.map((one) => describeCredit(one.amount, one)).join(', ') || null,
    },
    set_offs: {
      label: 'Overpayment set against',
      text: (state, labelOf) =>
        setOffsOf({ id: '', state })
          .map(({ to, amount }) => `${formatCents(amount)} to ${labelOf(to)}`)
          .join(', ') || null,
    },
    recharge: {
      label: 'Recharged',
      text: ({ shares }) => (shares ? formatCents(sumOf(shares, (one) => one.charged)) : null),
    },
    is_open: { label: 'Outstanding', text: (bill) => (isOpen(bill) ? 'Yes' : 'No') },
    ...VOID_SUMMARY,
  },
};
