import { ACCOUNTS, type Account, type AccountType, type ENTRY_KINDS } from '#common/billing';
import { later, type Day } from '#common/calendar';
import type { Cents } from '#common/money';
import { monthOf, type Month } from '#common/months';
import type { OneOf } from '#platform/records';

/** The property, tenancy and debt by which a journal line can be grouped. */
export interface Dimensions {
  property_id: string;
  tenancy_id?: string | null;
  /** The invoice, bill or other debt that the line raises or pays. Unused credit has none. */
  debt_id?: string | null;
  /** Only a line of the account `bank` keeps this. Without it, the line is the main bank account's. */
  bank_account_id?: string | null;
}

/** An account that an administrator added. Events hold its type, as rows depend on no other record. */
interface AddedAccount {
  code: string;
  type: AccountType;
}

export type ChartAccount = Account | AddedAccount;

export const codeOf = (account: ChartAccount): string =>
  typeof account === 'string' ? account : account.code;

export interface Line extends Dimensions {
  account: string;
  account_type: AccountType;
  /** Positive for a debit, negative for a credit. */
  amount: Cents;
}

/** A journal entry. Its debits and credits sum to zero. */
export interface Entry {
  kind: OneOf<typeof ENTRY_KINDS>;
  /** The day that a statement shows. */
  date: Day;
  /** The accounting period. */
  month: Month;
  description: string;
  lines: Line[];
  isReversal?: boolean;
  /** The month that it belongs to, where it counts in a later one because that was closed. */
  deferredFrom?: Month;
  /** It only moves amounts between the lines of an earlier entry. */
  isReallocation?: boolean;
}

export interface Reversal {
  date: Day;
  reason: string;
  /** Set when the bank returned a real transfer, as opposed to staff voiding a mistake. */
  is_return?: true;
}

export function debit(account: ChartAccount, amount: Cents, dimensions: Dimensions): Line {
  const { code, type } =
    typeof account === 'string' ? { code: account, type: ACCOUNTS[account].type } : account;
  const { property_id, tenancy_id, debt_id } = dimensions;
  const bank_account_id = code === 'bank' ? dimensions.bank_account_id : undefined;

  return {
    account: code,
    account_type: type,
    amount,
    property_id,
    tenancy_id,
    debt_id,
    bank_account_id,
  };
}

export const reversed = (lines: Line[]): Line[] =>
  lines.map((line) => ({ ...line, amount: -line.amount }));

export function credit(account: ChartAccount, amount: Cents, dimensions: Dimensions): Line {
  return debit(account, -amount, dimensions);
}

/**
 * Appends a reversing entry for each entry of a voided record. A void is posted to the original
 * entry's month. A bank return is posted to the month of the return, to match the bank statement.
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
      lines: reversed(entry.lines),
      isReversal: true,
    };
  });
  return [...entries, ...reversals];
}
