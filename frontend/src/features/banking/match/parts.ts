import { partFor } from '../../../../../common/bank-parts';
import { sumOf, toCents, toDollars } from '../../../../../common/money';
import type { BankLine } from '../../../api/generated/types';
import { ApiError } from '../../../api/request';

/** New money, money that was entered by hand, or money that the bank sent back. */
export const MODES = ['record', 'link', 'return'] as const;
type Mode = (typeof MODES)[number];

/** The kinds of record that a part can name. */
const TENANCY = {
  field: 'tenancy_id',
  resource: 'tenancies',
  label: 'Tenancy',
  name: 'Tenant',
} as const;
const BILL = { field: 'bill_id', resource: 'bills', label: 'Bill', name: 'Bill' } as const;
const RECEIPT = {
  field: 'receipt_id',
  resource: 'receipts',
  label: 'Receipt',
  name: 'Tenant',
} as const;
const PAYMENT = {
  field: 'payment_id',
  resource: 'payments',
  label: 'Payment',
  name: 'Payment',
} as const;
const BATCH = {
  field: 'payment_batch_id',
  resource: 'payment-batches',
  label: 'Payment Batch',
  name: 'Batch',
} as const;
const DEBT = {
  field: 'landlord_debt_id',
  resource: 'landlord-debts',
  label: "Landlord's Debt",
  name: 'Landlord',
} as const;
const REPAYMENT = {
  field: 'landlord_receipt_id',
  resource: 'landlord-receipts',
  label: 'Landlord Receipt',
  name: 'Landlord',
} as const;
const FEE = {
  field: 'booking_fee_id',
  resource: 'booking-fees',
  label: 'Booking Fee',
  name: 'Booking Fee',
} as const;

const MONEY_IN = {
  record: { name: 'New Receipt', kinds: [TENANCY, DEBT] as const },
  link: { name: 'Entered Receipts', kinds: [RECEIPT, REPAYMENT, FEE] as const },
  return: { name: 'Returned Payment', kinds: [PAYMENT, BATCH] as const },
};

const MONEY_OUT = {
  record: { name: 'New Payment', kinds: [BILL, BATCH] as const },
  link: { name: 'Entered Payments', kinds: [PAYMENT, BATCH] as const },
  return: { name: 'Returned Receipt', kinds: [RECEIPT, REPAYMENT, FEE] as const },
};

export const modesFor = (line: BankLine) => (line.amount > 0 ? MONEY_IN : MONEY_OUT);

export type TargetKind = ReturnType<typeof modesFor>[Mode]['kinds'][number];

/** The chosen kind of record. A mode with fewer kinds than the last one takes its first. */
export function kindOf(
  line: BankLine,
  { mode, kind }: Pick<MatchValues, 'mode' | 'kind'>,
): TargetKind {
  const { kinds } = modesFor(line)[mode];
  return kinds[Number(kind)] ?? kinds[0];
}

export type Part = Record<TargetKind['field'] | 'payee_id', string | null> & {
  amount: number | null;
};

export interface MatchValues {
  mode: Mode;
  /** The place of one of the mode's kinds. */
  kind: string;
  parts: Part[];
  bank_charge: number | null;
}

/** For a button that matches the line at once, whatever the form holds. */
export interface ShortcutProps {
  line: BankLine;
  isPending: boolean;
  onMatch: (body: object) => void;
}

/** Every key is set, or a new part would show the values of the removed part that had its index. */
export const BLANK_PART: Part = {
  tenancy_id: null,
  bill_id: null,
  receipt_id: null,
  payment_id: null,
  payment_batch_id: null,
  payee_id: null,
  landlord_debt_id: null,
  landlord_receipt_id: null,
  booking_fee_id: null,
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

/** Returns the part of the line that the typed amounts leave unmatched. */
export function remainderOf(line: BankLine, parts: Part[]): number {
  return toDollars(toCents(line.unmatched) - sumOf(parts, ({ amount }) => toCents(amount ?? 0)));
}

/** The parts to send. The bank charge goes with the last one, which takes what is left of the line. */
export function toPartsBody(
  line: BankLine,
  { mode, kind, parts, bank_charge }: MatchValues,
): object[] {
  const { field, label } = kindOf(line, { mode, kind });
  const errors: Record<string, string> = {};

  const sent = parts.map((part, index) => {
    const isLast = index === parts.length - 1;
    if (!part[field]) errors[`parts.${index}.${field}`] = `${label} is required`;
    if (field === 'payment_batch_id') {
      return { [field]: part[field], payee_id: part.payee_id, is_return: mode === 'return' };
    }
    // The server would give this part the whole remainder, and report the error on the next part.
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
