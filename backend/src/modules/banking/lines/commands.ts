import { MAX_BANK_CHARGE } from '../../../../../common/banking.js';
import type { Cents } from '../../../../../common/money.js';
import {
  Flag,
  Money,
  NestedList,
  Reference,
  Requires,
  Text,
  Version,
  type Targeted,
} from '../../../platform/index.js';

/**
 * Names exactly one: a tenancy or a receipt for money in, a bill or a payment for money out. A
 * return names what came back: a payment for money in, a receipt for money out.
 */
export class MatchPart {
  @Reference('Tenancy') tenancy_id?: string | null;
  @Reference('Receipt') receipt_id?: string | null;
  @Reference('Bill') bill_id?: string | null;
  @Reference('Payment') payment_id?: string | null;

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

@Requires('write')
class AboutLine implements Targeted {
  id!: string;
  @Version() version?: number | null;
}

/** Several parts split the line. What they leave of it stays to be matched. */
export class MatchBankLine extends AboutLine {
  @NestedList('Parts', MatchPart, { required: 'At least one part is required' })
  parts!: MatchPart[];
}

export class IgnoreBankLine extends AboutLine {
  @Text('Reason') reason?: string | null;
}

/** Undoes its matches, or its being ignored. The receipts and payments that it made are voided. */
export class UnmatchBankLine extends AboutLine {}
