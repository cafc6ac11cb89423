import type { SUGGESTION_REASONS } from '../../../../../common/banking.js';
import type { Day } from '../../../../../common/calendar.js';
import { sumOf, type Cents } from '../../../../../common/money.js';
import { CalendarDay, Money, Text, type Numbered, type OneOf } from '../../../platform/index.js';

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
  amount: Cents;
  tenancy_id?: string;
  /** Matching made it. One that was entered by hand outlives the match. */
  is_made: boolean;
}

/** Where a line may belong, by its text. Only a person can confirm it. */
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
  /** Why its statement leaves it to a person, whatever its text says. */
  doubt?: 'unbalanced' | 'repeat';
}

interface ImportedLine extends StatementLine, Numbered {
  statement_id: string;
  /** The words of its text that stay the same from one transfer to the next. */
  payer: string | null;
  leads: Lead[];
}

export interface BankLine extends ImportedLine {
  matches: Match[];
  matched_on_import?: boolean;
  ignored?: { reason: string | null };
}

export type BankLineEvent =
  | { type: 'BankLineImported'; data: ImportedLine }
  | { type: 'BankLineMatched'; data: { matches: Match[]; matched_on_import?: true } }
  | { type: 'BankLineIgnored'; data: { reason: string | null } }
  | { type: 'BankLineReopened'; data: { released: string[] } };

export function evolve(line: BankLine, event: BankLineEvent): BankLine {
  switch (event.type) {
    case 'BankLineImported':
      return { ...event.data, matches: [] };
    case 'BankLineMatched':
      return { ...line, ...event.data, matches: [...line.matches, ...event.data.matches] };
    case 'BankLineIgnored':
      return { ...line, ignored: event.data };
    case 'BankLineReopened': {
      const matches = line.matches.filter(({ id }) => !event.data.released.includes(id));
      return { ...line, matches, ignored: undefined };
    }
  }
}

/** What no receipt or payment accounts for yet, without its sign. */
export function unmatchedOf({ amount, matches }: BankLine): Cents {
  return Math.abs(amount) - sumOf(matches, (match) => match.amount);
}
