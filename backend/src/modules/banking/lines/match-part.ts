import { MAX_BANK_CHARGE } from '#common/banking';
import type { Cents } from '#common/money';
import { InvalidInput } from '#platform/errors';
import { Flag, Money, Uuid } from '#platform/records';
import type { BankLine } from './bank-line.js';

/** Names exactly one record. `resolvePart` checks its id, once that suits the line's direction. */
export class MatchPart {
  @Uuid('Tenancy') tenancy_id?: string | null;
  @Uuid('Receipt') receipt_id?: string | null;
  @Uuid('Bill') bill_id?: string | null;
  @Uuid('Payment') payment_id?: string | null;
  @Uuid('Payment batch') payment_batch_id?: string | null;

  @Uuid('Payee', { description: "With a batch: only this payee's transfer" })
  payee_id?: string | null;

  @Uuid("Landlord's debt", { description: 'The id of a row of landlord-debts' })
  landlord_debt_id?: string | null;

  @Uuid('Landlord receipt') landlord_receipt_id?: string | null;
  @Uuid('Booking fee') booking_fee_id?: string | null;

  @Money('Amount', {
    positive: true,
    description: 'The part of the line. As much as fits, unless given',
  })
  amount?: Cents | null;

  @Money('Bank charge', {
    max: MAX_BANK_CHARGE,
    description: 'What the bank kept of money in, or added to money out',
  })
  bank_charge?: Cents | null;

  @Flag('New', { description: 'Records new money even where the same was entered by hand' })
  is_new?: boolean | null;

  @Flag('Return', { description: 'The bank sent all of this receipt or payment back' })
  is_return?: boolean | null;
}

const TARGET_FIELDS = [
  'tenancy_id',
  'receipt_id',
  'bill_id',
  'payment_id',
  'payment_batch_id',
  'landlord_debt_id',
  'landlord_receipt_id',
  'booking_fee_id',
] as const;

type TargetField = (typeof TARGET_FIELDS)[number];

const RECEIPTS: TargetField[] = ['receipt_id', 'landlord_receipt_id', 'booking_fee_id'];
const PAYMENTS: TargetField[] = ['payment_id', 'payment_batch_id'];

function allowedTargets({ amount }: BankLine, { is_return }: MatchPart): [TargetField[], string] {
  if (is_return) {
    return amount > 0
      ? [PAYMENTS, 'Money in can only be the return of a payment']
      : [RECEIPTS, 'Money out can only be the return of a receipt'];
  }
  return amount > 0
    ? [
        ['tenancy_id', 'landlord_debt_id', ...RECEIPTS],
        "Match money in to one tenancy, landlord's debt or receipt in each part",
      ]
    : [['bill_id', ...PAYMENTS], 'Match money out to one bill, payment or batch in each part'];
}

export function chosenTarget(line: BankLine, part: MatchPart) {
  const [field, ...others] = TARGET_FIELDS.filter((name) => part[name]);
  const [allowed, message] = allowedTargets(line, part);

  if (!field || others.length > 0 || !allowed.includes(field)) {
    throw new InvalidInput({ [field ?? 'tenancy_id']: message });
  }
  if (part.payee_id && field !== 'payment_batch_id') {
    throw new InvalidInput({ payee_id: 'A payee goes only with a payment batch' });
  }
  return { field, id: part[field] ?? '' };
}
