import type { REVIEW_REASONS, SUGGESTION_REASONS } from '#common/banking';
import type { Day } from '#common/calendar';
import { sumOf, type Cents } from '#common/money';
import { monthOf } from '#common/months';
import { CalendarDay, Money, Text, type Numbered, type OneOf } from '#platform/records';
import { credit, debit, withVoid, type Entry, type Reversal } from '#modules/journal';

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
  /** The amount of the line that is matched, without its sign. */
  amount: Cents;
  tenancy_id?: string;
  /** The match created the receipt or payment, so undoing the match voids it. */
  is_made: boolean;
  /** The line is the bank's return of the receipt or payment. */
  is_return?: true;
  charge?: BankCharge;
}

/**
 * A fee that the bank deducted from money in or added to money out, booked as a cost of the property.
 * A return subtracts the charge of the original transfer, so its amount may be negative.
 */
interface BankCharge {
  amount: Cents;
  property_id: string;
}

export type ReviewReason = OneOf<typeof REVIEW_REASONS>;

/** A tenancy or bill that a line's description names. Refunds and returns also name a tenancy. */
export interface MatchSuggestion {
  resource: 'tenancies' | 'bills';
  id: string;
  reason: OneOf<typeof SUGGESTION_REASONS>;
}

export interface StatementLine extends BankLineFields {
  /** Numbers the identical lines of a statement, from 1. */
  occurrence: number;
  /** A hash of the fields and the occurrence, which identifies the line in an overlapping statement. */
  fingerprint: string;
  /** Why the line needs manual review, whatever its description says. */
  doubt?: ReviewReason;
  /** The display id of an earlier line that may be the same transfer. */
  may_repeat?: string;
}

interface ImportedLine extends StatementLine, Numbered {
  statement_id: string;
  /** The words of the description that identify the payer from one transfer to the next. */
  payer: string | null;
  /** The suggestions that were found at import. Stored events fix the key's name. */
  leads: MatchSuggestion[];
}

export interface BankLine extends ImportedLine {
  matches: Match[];
  /** Matches that were undone. Their records are never linked to this line automatically again. */
  released: (Match & { voided?: Reversal })[];
  matched_on_import?: boolean;
  ignored?: { reason: string | null };
  /** A person in the description has been erased, and the line's encryption key with them. */
  erased?: true;
  /** Another contact whom the description still names. Their key seals the remaining text. */
  sealed_for?: string | null;
}

export type BankLineEvent =
  | { type: 'BankLineImported'; data: ImportedLine }
  | { type: 'BankLineMatched'; data: { matches: Match[]; matched_on_import?: true } }
  | { type: 'BankLineIgnored'; data: { reason: string | null } }
  | { type: 'BankLineReopened'; data: { released: string[]; date?: Day } }
  | { type: 'BankLineErased'; data: Pick<BankLine, 'description' | 'sealed_for'> };

/** Replaces the fields that were sealed under an erased key. */
const ERASED_TEXT: object = { description: '[erased]', payer: null };

export function evolve(line: BankLine, event: BankLineEvent): BankLine {
  switch (event.type) {
    case 'BankLineImported':
      return { ...ERASED_TEXT, ...event.data, matches: [], released: [] };
    case 'BankLineErased': {
      // A remaining suggestion for a namesake would reveal the erased name.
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

/** The amount that no receipt or payment accounts for yet, without its sign. */
export function unmatchedOf({ amount, matches }: BankLine): Cents {
  return Math.abs(amount) - sumOf(matches, (match) => match.amount);
}

/** How much of its receipt or payment a match accounts for. */
export function coveredBy(line: BankLine, { amount, charge }: Match): Cents {
  return amount + Math.sign(line.amount) * (charge?.amount ?? 0);
}

/** A line posts only its bank charges. Receipts and payments post the rest. */
export function journalEntriesOf({ date, released, matches }: BankLine): Entry[] {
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
