import type { DOUBTS, SUGGESTION_REASONS } from '../../../../../common/banking.js';
import type { Day } from '../../../../../common/calendar.js';
import { sumOf, type Cents } from '../../../../../common/money.js';
import { monthOf } from '../../../../../common/months.js';
import { CalendarDay, Money, Text, type Numbered, type OneOf } from '../../../platform/index.js';
import { credit, debit, withVoid, type Entry, type Reversal } from '../../journal/index.js';

export class BankLineFields {
  @Text('Bank account', { required: true }) bank_account!: string;
  @CalendarDay('Date', { required: true }) date!: Day;

  @Money('Amount', { required: true, min: -9_999_999.99, description: 'Negative for money out' })
  amount!: Cents;

  @Text('Description', { required: true, max: 1000 }) description!: string;
}

/** A receipt or a payment that accounts for all or a part of a line. */
export interface Match {
  resource: 'receipts' | 'payments';
  id: string;
  /** The part of the line, without its sign. */
  amount: Cents;
  tenancy_id?: string;
  /** Matching made it. One that was entered by hand outlives the match. */
  is_made: boolean;
  /** The line sends the receipt or the payment back. */
  is_return?: true;
  charge?: BankCharge;
}

/**
 * What the bank kept of money in, or added to money out. It is a cost of the match's property. On a
 * return it is less the charge that was booked when the money first moved, and so may be negative.
 */
interface BankCharge {
  amount: Cents;
  property_id: string;
}

export type Doubt = OneOf<typeof DOUBTS>;

/** Whom a line's text names. Money out names a tenancy when it is a refund or a return. */
export interface Lead {
  resource: 'tenancies' | 'bills';
  id: string;
  reason: OneOf<typeof SUGGESTION_REASONS>;
}

export interface StatementLine extends BankLineFields {
  /** Which of its statement's identical lines it is, from 1. */
  occurrence: number;
  /** Made of all the above, by which an overlapping statement's line is known again. */
  fingerprint: string;
  /** Why it is left to a person, whatever its text says. */
  doubt?: Doubt;
  /** The display id of an earlier line that may be the same transfer. */
  may_repeat?: string;
}

interface ImportedLine extends StatementLine, Numbered {
  statement_id: string;
  /** The words of its text that stay the same from one transfer to the next. */
  payer: string | null;
  leads: Lead[];
}

export interface BankLine extends ImportedLine {
  matches: Match[];
  /** Its undone matches. Matching never links the same records again by itself. */
  released: (Match & { voided?: Reversal })[];
  matched_on_import?: boolean;
  ignored?: { reason: string | null };
  /** Somebody whom it named has been erased, and its own key with them. */
  erased?: true;
  /** Another contact whom it still names, and whose key seals what is left of its text. */
  sealed_for?: string | null;
}

export type BankLineEvent =
  | { type: 'BankLineImported'; data: ImportedLine }
  | { type: 'BankLineMatched'; data: { matches: Match[]; matched_on_import?: true } }
  | { type: 'BankLineIgnored'; data: { reason: string | null } }
  | { type: 'BankLineReopened'; data: { released: string[]; date?: Day } }
  | { type: 'BankLineErased'; data: Pick<BankLine, 'description' | 'sealed_for'> };

/** Stands in for what is sealed under an erased key. */
const ERASED_TEXT: object = { description: '[erased]', payer: null };

export function evolve(line: BankLine, event: BankLineEvent): BankLine {
  switch (event.type) {
    case 'BankLineImported':
      return { ...ERASED_TEXT, ...event.data, matches: [], released: [] };
    case 'BankLineErased': {
      // A namesake who was still suggested would give the name away.
      const leads = line.leads.filter(({ reason }) => reason !== 'name' || event.data.sealed_for);
      return { ...line, ...ERASED_TEXT, ...event.data, leads, erased: true };
    }
    case 'BankLineMatched':
      return { ...line, ...event.data, matches: [...line.matches, ...event.data.matches] };
    case 'BankLineIgnored':
      return { ...line, ignored: event.data };
    case 'BankLineReopened': {
      const { released, date = line.date } = event.data;
      const voided = { date, reason: 'The match was undone' };
      const undone = line.matches.filter(({ id }) => released.includes(id));

      return {
        ...line,
        matches: line.matches.filter((match) => !undone.includes(match)),
        released: [...line.released, ...undone.map((match) => ({ ...match, voided }))],
        ignored: undefined,
      };
    }
  }
}

/** What no receipt or payment accounts for yet, without its sign. */
export function unmatchedOf({ amount, matches }: BankLine): Cents {
  return Math.abs(amount) - sumOf(matches, (match) => match.amount);
}

/** How much of its receipt or payment a match accounts for. */
export function coveredBy(line: BankLine, { amount, charge }: Match): Cents {
  return amount + Math.sign(line.amount) * (charge?.amount ?? 0);
}

/** A line posts only its bank charges. Receipts and payments post the rest. */
export function entriesOf({ date, released, matches }: BankLine): Entry[] {
  const all: BankLine['released'] = [...released, ...matches];

  return all.flatMap(({ charge, voided }) => {
    if (!charge) return [];

    const entry: Entry = {
      kind: 'bank_charge',
      date,
      month: monthOf(date),
      description: 'Bank charge',
      lines: [debit('bank_charges', charge.amount, charge), credit('bank', charge.amount, charge)],
    };
    return withVoid([entry], voided);
  });
}
