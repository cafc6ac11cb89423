import type { REVIEW_REASONS, SUGGESTION_REASONS } from '#common/banking';
import type { Day } from '#common/calendar';
import { sumOf, type Cents } from '#common/money';
import { CalendarDay, Money, Text, type Numbered, type OneOf } from '#platform/records';
import type { ChartAccount, Reversal } from '#modules/journal';

export class BankLineFields {
  @Text('Bank account', { required: true }) bank_account!: string;
  @CalendarDay('Date', { required: true }) date!: Day;

  @Money('Amount', { required: true, min: -9_999_999.99, description: 'Negative for money out' })
  amount!: Cents;

  @Text('Description', { required: true, max: 1000 }) description!: string;
}

/** A receipt or a payment that accounts for all or a part of a line. */
export interface Match {
  resource: 'receipts' | 'payments' | 'landlord-receipts' | 'booking-fees';
  id: string;
  /** The amount of the line that is matched, without its sign. */
  amount: Cents;
  tenancy_id?: string;
  /** The match created the receipt or payment, so undoing the match voids it. */
  is_made: boolean;
  /** The payment's batch. `is_made` then says that this line or another one paid the batch. */
  batch_id?: string;
  /** The line is the bank's return of the receipt or payment. */
  is_return?: true;
  charge?: BankCharge;
  /** The line's own bank account. Matches that release 0.1.0 stored have none. */
  bank_account_id?: string;
  /** The other bank account, or cash, on which the receipt or payment was entered. */
  moved_from?: string;
}

/** A part of a line that is posted straight to an account of the chart. */
export interface Category {
  account: ChartAccount;
  /** Without its sign. */
  amount: Cents;
  property_id: string;
  bank_account_id: string;
}

/** A part of a line that came from, or went to, another of the company's accounts. */
export interface Transfer {
  /** Without its sign. */
  amount: Cents;
  bank_account_id: string;
  other_account_id: string;
  /** The other statement's line, which has posted the transfer already. This line posts nothing. */
  paired_line_id?: string;
}

type Undone<Part> = Part & { voided?: Reversal };

/**
 * A fee that the bank deducted from money in or added to money out, booked as a cost of the property.
 * A return subtracts the charge of the original transfer, so its amount may be negative.
 */
interface BankCharge {
  amount: Cents;
  property_id: string;
}

export type ReviewReason = OneOf<typeof REVIEW_REASONS>;

/** What a line's description names. Refunds and returns name a tenancy too. A contact is a landlord or payee. */
export interface MatchSuggestion {
  resource: 'tenancies' | 'bills' | 'contacts';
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
  released: Undone<Match>[];
  categories: Category[];
  transfer?: Transfer;
  undone: { categories: Undone<Category>[]; transfers: Undone<Transfer>[] };
  matched_on_import?: boolean;
  /** The line's own bank account, for the bank charges of matches that name none. */
  adopted_by?: string;
  ignored?: { reason: string | null };
  /** A person in the description has been erased, and the line's encryption key with them. */
  erased?: true;
  /** Another contact whom the description still names. Their key seals the remaining text. */
  sealed_for?: string | null;
}

interface Reopening {
  /** The receipts and payments whose matches are undone. */
  released: string[];
  date?: Day;
  /** The categories and the transfer are undone too. */
  is_whole?: true;
}

export type BankLineEvent =
  | { type: 'BankLineImported'; data: ImportedLine }
  | {
      type: 'BankLineMatched';
      data: Pick<BankLine, 'matches' | 'matched_on_import' | 'adopted_by'>;
    }
  | { type: 'BankLineIgnored'; data: { reason: string | null } }
  | { type: 'BankLineCategorised'; data: { category: Category } }
  | { type: 'BankLineTransferred'; data: { transfer: Transfer } }
  | { type: 'BankLineUnpaired'; data: object }
  | { type: 'BankLineReopened'; data: Reopening }
  | { type: 'BankLineErased'; data: Pick<BankLine, 'description' | 'sealed_for'> };

/** Replaces the fields that were sealed under an erased key. */
const ERASED_TEXT: object = { description: '[erased]', payer: null };

function reopen(line: BankLine, { released, date = line.date, is_whole }: Reopening): BankLine {
  const voided = <Part>(parts: Part[]) =>
    parts.map((part) => ({ ...part, voided: { date, reason: 'The match was undone' } }));
  const matches = line.matches.filter(({ id }) => released.includes(id));
  const reopened = {
    ...line,
    matches: line.matches.filter((match) => !matches.includes(match)),
    released: [...line.released, ...voided(matches)],
    ignored: undefined,
  };
  if (!is_whole) return reopened;

  const undone = {
    categories: [...line.undone.categories, ...voided(line.categories)],
    transfers: [...line.undone.transfers, ...voided(line.transfer ? [line.transfer] : [])],
  };
  return { ...reopened, categories: [], transfer: undefined, undone };
}

export function evolve(line: BankLine, event: BankLineEvent): BankLine {
  switch (event.type) {
    case 'BankLineImported': {
      const undone = { categories: [], transfers: [] };
      return { ...ERASED_TEXT, ...event.data, matches: [], released: [], categories: [], undone };
    }
    case 'BankLineErased': {
      // A remaining suggestion for a namesake would reveal the erased name.
      const leads = line.leads.filter(({ reason }) => reason !== 'name' || event.data.sealed_for);
      return { ...line, ...ERASED_TEXT, ...event.data, leads, erased: true };
    }
    case 'BankLineMatched': {
      const matches = [...line.matches, ...event.data.matches];
      // An event that only gives `adopted_by` decides nothing.
      const ignored = event.data.matches.length > 0 ? undefined : line.ignored;
      return { ...line, ...event.data, matches, ignored };
    }
    case 'BankLineCategorised':
      return { ...line, categories: [...line.categories, event.data.category], ignored: undefined };
    case 'BankLineTransferred':
      return { ...line, ...event.data, ignored: undefined };
    case 'BankLineUnpaired':
      return {
        ...line,
        transfer: line.transfer && { ...line.transfer, paired_line_id: undefined },
      };
    case 'BankLineIgnored':
      return { ...line, ignored: event.data };
    case 'BankLineReopened':
      return reopen(line, event.data);
  }
}

/** The amount that no match, category or transfer accounts for yet, without its sign. */
export function unmatchedOf({ amount, matches, categories, transfer }: BankLine): Cents {
  const parts = [...matches, ...categories];
  return Math.abs(amount) - sumOf(parts, (part) => part.amount) - (transfer?.amount ?? 0);
}

/** The status of a line of which nothing is left. `lineStatus` is the same in SQL. */
export function settledStatusOf({ matches, transfer }: BankLine) {
  if (matches.length > 0) return 'matched';
  return transfer ? 'transferred' : 'categorised';
}

/** How much of its receipt or payment a match accounts for. */
export function coveredBy(line: BankLine, { amount, charge }: Match): Cents {
  return amount + Math.sign(line.amount) * (charge?.amount ?? 0);
}
