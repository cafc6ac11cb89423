import type { Day } from '../../../../../common/calendar.js';
import { formatCents, sumOf, toDollars } from '../../../../../common/money.js';
import { formatMonth } from '../../../../../common/months.js';
import { storedValues, type RecordColumns, type RecordType } from '../../../platform/index.js';
import { journalPart } from '../../journal/index.js';
import { tenancyRecord } from '../../leasing/index.js';
import {
  describeCredit,
  postingColumns,
  VOID_SUMMARY,
  type PostingColumns,
} from '../postings/posting.js';
import { InvoiceFields } from './fields.js';
import {
  amountOf,
  covered,
  entriesOf,
  evolve,
  totalOf,
  type Invoice,
  type InvoiceEvent,
  type InvoiceLine,
} from './invoice.js';

function shownLine({ kind, description, amount, ...line }: InvoiceLine) {
  return {
    kind,
    description,
    amount: toDollars(amount),
    period_start: line.period_start ?? null,
    period_end: line.period_end ?? null,
    working: line.working ?? [],
  };
}

interface InvoiceRow extends InvoiceFields, PostingColumns {
  tenancy_id: string;
  tenant_id: string | null;
  total: number;
  credited: number;
  lines: ReturnType<typeof shownLine>[];
  credit_notes: { date: Day; reason: string; amount: number }[];
  rent_covered: number;
  deposit_covered: number;
  is_open: boolean;
  run_id: string | null;
  bill_id: string | null;
}

declare module '../../../platform/database/tables.js' {
  interface Tables {
    invoices: InvoiceRow & RecordColumns;
  }
}

export const invoiceRecord: RecordType<Invoice, InvoiceEvent> = {
  name: 'invoice',
  noun: { one: 'invoice', many: 'invoices' },
  displayPrefix: 'INV',
  displayDigits: 6,
  fields: InvoiceFields,
  events: {
    InvoiceIssued: [],
    InvoiceCredited: [],
    InvoiceCleared: [],
    InvoiceReopened: [],
    InvoiceVoided: [],
  },
  evolve,
  parent: { type: tenancyRecord, field: 'tenancy_id' },

  table: 'invoices',
  row: (invoice): InvoiceRow => ({
    tenancy_id: invoice.tenancy_id,
    tenant_id: invoice.tenant_id,
    total: toDollars(totalOf(invoice)),
    credited: toDollars(sumOf(invoice.credit_notes, amountOf)),
    lines: invoice.lines.map(shownLine),
    credit_notes: invoice.credit_notes.map((note) => ({
      date: note.date,
      reason: note.reason,
      amount: toDollars(amountOf(note)),
    })),
    rent_covered: toDollars(covered(invoice, 'rent')),
    deposit_covered: toDollars(covered(invoice, 'deposit')),
    is_open: invoice.is_open,
    run_id: invoice.run_id ?? null,
    bill_id: invoice.bill_id ?? null,
    ...storedValues(InvoiceFields, invoice),
    ...postingColumns(invoice),
  }),
  parts: [journalPart(entriesOf)],
  resource: () => 'invoices',
  label: ({ lines, month }) => lines[0]?.description ?? formatMonth(month),
  // Rent invoices are too many and too alike for their own words to be worth an index.
  searchable: ({ kind, lines }) => (kind === 'rent' ? [] : lines.map((line) => line.description)),
  summaries: {
    total: { label: 'Total', text: (invoice) => formatCents(totalOf(invoice)) },
    credit_notes: {
      label: 'Credit notes',
      text: ({ credit_notes }) =>
        credit_notes.map((note) => describeCredit(amountOf(note), note)).join(', ') || null,
    },
    is_open: { label: 'Outstanding', text: ({ is_open }) => (is_open ? 'Yes' : 'No') },
    ...VOID_SUMMARY,
  },
};
