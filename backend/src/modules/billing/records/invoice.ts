import { INVOICE_KINDS, type Account, type LINE_KINDS } from '#common/billing';
import type { Day } from '#common/calendar';
import { formatCents, sumOf, toDollars, type Cents } from '#common/money';
import { formatMonth, type Month } from '#common/months';
import { defineRecord } from '#platform/define';
import {
  CalendarDay,
  CalendarMonth,
  Choice,
  storedValues,
  type OneOf,
  type RecordColumns,
} from '#platform/records';
import { credit, debit, journalPart, withVoid, type Entry, type Reversal } from '#modules/journal';
import { tenancyRecord } from '#modules/leasing';
import {
  describeCredit,
  postingColumns,
  VOID_HISTORY_FIELD,
  type Posting,
  type WorkOrderLink,
} from './posting.js';

export class InvoiceFields {
  @Choice('Kind', INVOICE_KINDS, { required: true }) kind!: OneOf<typeof INVOICE_KINDS>;

  @CalendarMonth('Month', { required: true, description: 'The month in which it counts' })
  month!: Month;

  @CalendarDay('Date', { required: true }) date!: Day;
  @CalendarDay('Due date', { required: true }) due_date!: Day;
}

export type LineKind = OneOf<typeof LINE_KINDS>;

export interface InvoiceLine {
  kind: LineKind;
  /** The account that the line credits. */
  account: Account;
  description: string;
  amount: Cents;
  period_start?: Day;
  period_end?: Day;
  /** How the amount was calculated, with one sentence for each step. */
  working?: string[];
  /** Which instalment of a charge or a discount it covers. */
  instalment?: string;
}

/**
 * How much of a tenancy's agreed rent and deposit an invoice covers. A rent run bills only what no
 * invoice covers. A goodwill credit note leaves the coverage alone, so that the credited amount is
 * not billed again.
 */
export interface Coverage {
  rent?: Cents;
  deposit?: Cents;
}

export interface CreditNote extends Reversal {
  /** The amount credited on each line, in their order. It is negative where a discount shrinks. */
  amounts: Cents[];
  /**
   * The coverage to remove, because the terms changed or the deposit was cancelled. With it, the
   * credited instalments are uncovered too.
   */
  uncovers?: Coverage;
  /** Discounts that no later invoice could take. They count as further lines of the invoice. */
  discounts?: InvoiceLine[];
}

export interface InvoiceDraft extends InvoiceFields {
  property_id: string;
  tenancy_id: string;
  /** The main tenant when the invoice was issued. */
  tenant_id: string | null;
  lines: InvoiceLine[];
  covers?: Coverage;
  run_id?: string;
  /** The utilities bill that the invoice recharges. */
  bill_id?: string;
  /** For a tenant's share of a repair. */
  work_order?: WorkOrderLink;
}

export interface Invoice extends InvoiceDraft, Posting {
  credit_notes: CreditNote[];
  /** Lets lists find the few unpaid invoices. How much is unpaid is always read from the journal. */
  is_open: boolean;
}

type InvoiceEvent =
  | { type: 'InvoiceIssued'; data: InvoiceDraft & { number: number } }
  | { type: 'InvoiceCredited'; data: CreditNote }
  | { type: 'InvoiceCleared' | 'InvoiceReopened'; data: Pick<Invoice, 'is_open'> }
  | { type: 'InvoiceVoided'; data: Reversal };

function evolve(invoice: Invoice, event: InvoiceEvent): Invoice {
  switch (event.type) {
    case 'InvoiceIssued':
      return { credit_notes: [], is_open: invoiceTotal(event.data) > 0, ...event.data };
    case 'InvoiceCredited':
      return { ...invoice, credit_notes: [...invoice.credit_notes, event.data] };
    case 'InvoiceCleared':
    case 'InvoiceReopened':
      return { ...invoice, ...event.data };
    case 'InvoiceVoided':
      return { ...invoice, voided: event.data, is_open: false };
  }
}

const LINE_ACCOUNTS: Record<LineKind, Account> = {
  rent: 'rent_income',
  deposit: 'deposits',
  utilities: 'utilities_income',
  deduction: 'deduction_income',
  other: 'other_income',
  discount: 'rent_income',
};

export function invoiceLine(kind: LineKind, description: string, amount: Cents): InvoiceLine {
  return { kind, account: LINE_ACCOUNTS[kind], description, amount };
}

export const invoiceTotal = (invoice: InvoiceDraft): Cents =>
  sumOf(invoice.lines, (line) => line.amount);

const creditNoteTotal = ({ amounts, discounts = [] }: CreditNote): Cents =>
  sumOf(amounts, (amount) => amount) - sumOf(discounts, (line) => line.amount);

const allLines = ({ lines, credit_notes }: Invoice): InvoiceLine[] => [
  ...lines,
  ...credit_notes.flatMap((note) => note.discounts ?? []),
];

/** Each line net of its credit notes. Every line of a void invoice is zero. */
export function netLines(invoice: Invoice): InvoiceLine[] {
  const { credit_notes, voided } = invoice;
  return allLines(invoice).map((line, index) => ({
    ...line,
    amount: voided ? 0 : line.amount - sumOf(credit_notes, (note) => note.amounts[index] ?? 0),
  }));
}

/** The total net of credit notes, of all lines or of one kind of line. */
export function netAmount(invoice: Invoice, kind?: LineKind): Cents {
  const lines = netLines(invoice).filter((line) => !kind || line.kind === kind);
  return sumOf(lines, (line) => line.amount);
}

export function coveredAmount(
  { covers, credit_notes, voided }: Invoice,
  kind: keyof Coverage,
): Cents {
  if (voided) return 0;
  return (covers?.[kind] ?? 0) - sumOf(credit_notes, (note) => note.uncovers?.[kind] ?? 0);
}

/** How much of each instalment the invoice covers. As with rent, goodwill leaves that alone. */
export function coveredInstalments(invoice: Invoice): [string, Cents][] {
  const credit_notes = invoice.credit_notes.filter((note) => note.uncovers);
  return netLines({ ...invoice, credit_notes }).flatMap(
    ({ instalment, amount }): [string, Cents][] =>
      instalment && amount !== 0 ? [[instalment, amount]] : [],
  );
}

/** Splits a credit over the eligible lines in order, each up to its net amount. */
export function splitCreditByLine(
  invoice: Invoice,
  amount: Cents,
  isEligible: (line: InvoiceLine, index: number) => boolean,
) {
  let left = amount;

  return netLines(invoice).map((line, index) => {
    const taken = isEligible(line, index) && line.amount > 0 ? Math.min(left, line.amount) : 0;
    left -= taken;
    return taken;
  });
}

function journalEntriesOf(invoice: Invoice, id: string): Entry[] {
  const { property_id, tenancy_id, month, lines } = invoice;
  const dimensions = { property_id, tenancy_id, debt_id: id };

  const issued: Entry = {
    kind: 'invoice',
    date: invoice.date,
    month,
    description: lines.map((line) => line.description).join('; '),
    lines: [
      debit('receivable', invoiceTotal(invoice), dimensions),
      ...lines.map((line) => credit(line.account, line.amount, dimensions)),
    ],
  };
  const credits = invoice.credit_notes.map((note): Entry => ({
    kind: 'credit_note',
    date: note.date,
    month,
    description: `Credit note: ${note.reason}`,
    lines: [
      ...allLines(invoice).map((line, index) =>
        debit(line.account, note.amounts[index] ?? 0, dimensions),
      ),
      ...(note.discounts ?? []).map((line) => credit(line.account, line.amount, dimensions)),
      credit('receivable', creditNoteTotal(note), dimensions),
    ],
  }));
  return withVoid([issued, ...credits], invoice.voided);
}

export function lineInDollars({ kind, description, amount, ...line }: InvoiceLine) {
  return {
    kind,
    description,
    amount: toDollars(amount),
    period_start: line.period_start ?? null,
    period_end: line.period_end ?? null,
    working: line.working ?? [],
  };
}

function rowOf(invoice: Invoice) {
  const instalments = coveredInstalments(invoice);
  return {
    tenancy_id: invoice.tenancy_id,
    tenant_id: invoice.tenant_id,
    total: toDollars(invoiceTotal(invoice)),
    credited: toDollars(sumOf(invoice.credit_notes, creditNoteTotal)),
    lines: invoice.lines.map(lineInDollars),
    credit_notes: invoice.credit_notes.map((note) => ({
      date: note.date,
      reason: note.reason,
      amount: toDollars(creditNoteTotal(note)),
    })),
    rent_covered: toDollars(coveredAmount(invoice, 'rent')),
    deposit_covered: toDollars(coveredAmount(invoice, 'deposit')),
    charges_covered: instalments.length > 0 ? instalments : null,
    is_open: invoice.is_open,
    run_id: invoice.run_id ?? null,
    bill_id: invoice.bill_id ?? null,
    work_order: invoice.work_order ?? null,
    ...storedValues(InvoiceFields, invoice),
    ...postingColumns(invoice),
  };
}

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    invoices: ReturnType<typeof rowOf> & RecordColumns;
  }
}

export const invoiceRecord = defineRecord({
  name: 'invoice',
  table: 'invoices',
  wording: { byDisplayId: true, preposition: 'for' },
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

  row: rowOf,
  parts: [journalPart(journalEntriesOf)],
  label: ({ lines, month }) => lines[0]?.description ?? formatMonth(month),
  // Rent invoices are numerous and nearly identical, so their text is not worth indexing.
  searchable: ({ kind, lines }) => (kind === 'rent' ? [] : lines.map((line) => line.description)),
  historyFields: {
    total: { label: 'Total', text: (invoice) => formatCents(invoiceTotal(invoice)) },
    credit_notes: {
      label: 'Credit notes',
      text: ({ credit_notes }) =>
        credit_notes.map((note) => describeCredit(creditNoteTotal(note), note)).join(', ') || null,
    },
    is_open: { label: 'Outstanding', text: ({ is_open }) => (is_open ? 'Yes' : 'No') },
    ...VOID_HISTORY_FIELD,
  },
});
