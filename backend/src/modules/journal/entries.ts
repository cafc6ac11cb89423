import type { Account, ENTRY_KINDS } from '../../../../common/billing.js';
import { later, type Day } from '../../../../common/calendar.js';
import type { Cents } from '../../../../common/money.js';
import { monthOf, type Month } from '../../../../common/months.js';
import type { OneOf } from '../../platform/index.js';

/** Whose money a line is about. */
export interface Subject {
  property_id: string;
  tenancy_id?: string | null;
  /** The invoice, bill or other debt that the line raises or pays. Unused credit has none. */
  debt_id?: string | null;
}

export interface Line extends Subject {
  account: Account;
  /** Positive for a debit, negative for a credit. */
  amount: Cents;
}

/** Lines that add up to nothing. */
export interface Entry {
  kind: OneOf<typeof ENTRY_KINDS>;
  /** The day that a statement shows. */
  date: Day;
  /** The month in which it counts. */
  month: Month;
  description: string;
  lines: Line[];
  isReversal?: boolean;
}

export interface Reversal {
  date: Day;
  reason: string;
  /** The money did move, and the bank sent it back. */
  is_return?: true;
}

export function debit(account: Account, amount: Cents, subject: Subject): Line {
  const { property_id, tenancy_id, debt_id } = subject;
  return { account, amount, property_id, tenancy_id, debt_id };
}

export function credit(account: Account, amount: Cents, subject: Subject): Line {
  return debit(account, -amount, subject);
}

/**
 * A void leaves the entries where they are, and adds the opposite of each in its own month. A return
 * counts in the month of the return, as on the bank's statement.
 */
export function withVoid(entries: Entry[], voided: Reversal | undefined): Entry[] {
  if (!voided) return entries;

  const reversals = entries.map((entry) => {
    const date = later(voided.date, entry.date);
    return {
      ...entry,
      date,
      month: voided.is_return ? monthOf(date) : entry.month,
      description: voided.is_return ? voided.reason : `Void: ${voided.reason}`,
      lines: entry.lines.map((line) => credit(line.account, line.amount, line)),
      isReversal: true,
    };
  });
  return [...entries, ...reversals];
}
