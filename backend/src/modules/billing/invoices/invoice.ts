import type { Account, INVOICE_KINDS, LINE_KINDS } from '../../../../../common/billing.js';
import type { Day } from '../../../../../common/calendar.js';
import { sumOf, type Cents } from '../../../../../common/money.js';
import type { Month } from '../../../../../common/months.js';
import type { OneOf } from '../../../platform/index.js';
import { credit, debit, withVoid, type Entry, type Reversal } from '../../journal/index.js';
import type { Posting } from '../postings/posting.js';

export type LineKind = OneOf<typeof LINE_KINDS>;

export interface InvoiceLine {
  kind: LineKind;
  /** The account that it credits. */
  account: Account;
  description: string;
  amount: Cents;
  period_start?: Day;
  period_end?: Day;
  /** How the amount was worked out, a step to a sentence. */
  working?: string[];
}

/**
 * How much of a tenancy's agreed rent and deposit an invoice stands for. A rent run bills only what
 * no invoice covers. A goodwill credit leaves this as it is, so that it is not billed again.
 */
export interface Cover {
  rent?: Cents;
  deposit?: Cents;
}

export interface CreditNote extends Reversal {
  /** By the invoice's lines. */
  amounts: Cents[];
  /** What the invoice no longer stands for: the terms changed, or the deposit was cancelled. */
  uncovers?: Cover;
}

export interface InvoiceDraft extends Pick<Posting, 'property_id' | 'date'> {
  tenancy_id: string;
  /** The main tenant when it was issued. */
  tenant_id: string | null;
  kind: OneOf<typeof INVOICE_KINDS>;
  month: Month;
  due_date: Day;
  lines: InvoiceLine[];
  covers?: Cover;
  run_id?: string;
  /** The utilities bill that it recharges. */
  bill_id?: string;
}

export interface Invoice extends InvoiceDraft, Posting {
  credit_notes: CreditNote[];
  /** Lets lists find the few unpaid invoices. How much is unpaid is always read from the journal. */
  is_open: boolean;
}

export type InvoiceEvent =
  | { type: 'InvoiceIssued'; data: InvoiceDraft & { number: number } }
  | { type: 'InvoiceCredited'; data: CreditNote }
  | { type: 'InvoiceCleared' | 'InvoiceReopened'; data: Pick<Invoice, 'is_open'> }
  | { type: 'InvoiceVoided'; data: Reversal };

export function evolve(invoice: Invoice, event: InvoiceEvent): Invoice {
  switch (event.type) {
    case 'InvoiceIssued':
      return { credit_notes: [], is_open: true, ...event.data };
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
};

export function invoiceLine(kind: LineKind, description: string, amount: Cents): InvoiceLine {
  return { kind, account: LINE_ACCOUNTS[kind], description, amount };
}

export const totalOf = (invoice: InvoiceDraft): Cents =>
  sumOf(invoice.lines, (line) => line.amount);

export const amountOf = (note: CreditNote): Cents => sumOf(note.amounts, (amount) => amount);

/** Each line less its credits. Nothing stands on a void invoice. */
function standingLines({ lines, credit_notes, voided }: Invoice): InvoiceLine[] {
  return lines.map((line, index) => ({
    ...line,
    amount: voided ? 0 : line.amount - sumOf(credit_notes, (note) => note.amounts[index] ?? 0),
  }));
}

export function standing(invoice: Invoice, kind?: LineKind): Cents {
  const lines = standingLines(invoice).filter((line) => !kind || line.kind === kind);
  return sumOf(lines, (line) => line.amount);
}

export function covered({ covers, credit_notes, voided }: Invoice, what: keyof Cover): Cents {
  if (voided) return 0;
  return (covers?.[what] ?? 0) - sumOf(credit_notes, (note) => note.uncovers?.[what] ?? 0);
}

/** Takes an amount off the chosen lines in their order, as far as they go. */
export function spreadCredit(invoice: Invoice, amount: Cents, on: (line: InvoiceLine) => boolean) {
  let left = amount;

  return standingLines(invoice).map((line) => {
    const taken = on(line) ? Math.min(left, line.amount) : 0;
    left -= taken;
    return taken;
  });
}

export function entriesOf(invoice: Invoice, id: string): Entry[] {
  const { property_id, tenancy_id, month, lines } = invoice;
  const subject = { property_id, tenancy_id, debt_id: id };

  const issue: Entry = {
    kind: 'invoice',
    date: invoice.date,
    month,
    description: lines.map((line) => line.description).join('; '),
    lines: [
      debit('receivable', totalOf(invoice), subject),
      ...lines.map((line) => credit(line.account, line.amount, subject)),
    ],
  };
  const credits = invoice.credit_notes.map((note): Entry => ({
    kind: 'credit_note',
    date: note.date,
    month,
    description: `Credit note: ${note.reason}`,
    lines: [
      ...lines.map((line, index) => debit(line.account, note.amounts[index] ?? 0, subject)),
      credit('receivable', amountOf(note), subject),
    ],
  }));
  return withVoid([issue, ...credits], invoice.voided);
}
