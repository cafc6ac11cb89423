import { partFor } from '../../../../common/bank-parts';
import { sumOf, toCents, toDollars } from '../../../../common/money';
import type { BankLine } from '../../api/records';
import { ApiError } from '../../api/request';
import { type Mode, modesFor } from './modes';

export interface Part {
  tenancy_id: string | null;
  bill_id: string | null;
  receipt_id: string | null;
  payment_id: string | null;
  amount: number | null;
}

export interface MatchValues {
  mode: Mode;
  parts: Part[];
  bank_charge: number | null;
}

/** For a button that matches the line at once, whatever the form holds. */
export interface ShortcutProps {
  line: BankLine;
  isPending: boolean;
  onMatch: (parts: object[]) => void;
}

/** Every key is given, or a new part would show the values of a removed one in its place. */
export const BLANK_PART: Part = {
  tenancy_id: null,
  bill_id: null,
  receipt_id: null,
  payment_id: null,
  amount: null,
};

/** A split begins with the accounts that the line quotes, or else with its likeliest suggestion. */
export function firstParts({ suggestions }: BankLine, isSplit: boolean): Part[] {
  if (!isSplit) return [BLANK_PART];

  const targets = suggestions.filter(({ reason }) => reason !== 'return');
  const quoted = targets.filter(({ reason }) => reason === 'reference');
  const chosen = quoted.length > 1 ? quoted : targets.slice(0, 1);
  const parts = chosen.map((target) => ({ ...BLANK_PART, ...partFor(target) }));
  return [...parts, BLANK_PART, BLANK_PART].slice(0, Math.max(parts.length, 2));
}

/** What the amounts that have been typed leave of the line. */
export function restOf(line: BankLine, parts: Part[]): number {
  return toDollars(toCents(line.unmatched) - sumOf(parts, ({ amount }) => toCents(amount ?? 0)));
}

/** The parts to send. The bank charge goes with the last one, which takes what is left of the line. */
export function partsToSend(line: BankLine, { mode, parts, bank_charge }: MatchValues): object[] {
  const { field, label } = modesFor(line)[mode];
  const errors: Record<string, string> = {};

  const sent = parts.map((part, index) => {
    const isLast = index === parts.length - 1;
    if (!part[field]) errors[`parts.${index}.${field}`] = `${label} is required`;
    // The server gives such a part all that is left, and would blame the next one.
    if (mode === 'record' && part.amount == null && !isLast) {
      errors[`parts.${index}.amount`] = 'Amount is required';
    }
    return {
      [field]: part[field],
      ...(mode === 'return' ? { is_return: true } : { amount: part.amount }),
      ...(isLast && { bank_charge }),
    };
  });
  if (Object.keys(errors).length > 0) throw new ApiError('', 400, errors);
  return sent;
}
