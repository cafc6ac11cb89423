import { formatDollars } from './money.js';
import { counted } from './terms.js';

/** A fee is cancelled when its invoice is voided or credited in full, without a waiver. */
export const LATE_FEE_STATUSES = ['charged', 'waived', 'cancelled'] as const;

export const LATE_FEE_SKIP_REASONS = ['suggested_line', 'unmatched_line', 'tenancy_ended'] as const;

/** The amount is in dollars. */
export interface LateFeeSettings {
  late_fee_amount: number | null;
  late_fee_percent: number | null;
  late_fee_grace_days: number | null;
}

/** The rule as a sentence, or undefined if no fee is set. */
export function describeLateFeeRule(settings: LateFeeSettings): string | undefined {
  const { late_fee_amount: amount, late_fee_percent: percent, late_fee_grace_days } = settings;
  if (!amount && !percent) return undefined;

  const fee = amount ? formatDollars(amount) : `${percent}% of the overdue rent`;
  const late = late_fee_grace_days ? `more than ${counted(late_fee_grace_days, 'day')} ` : '';
  return `${fee}, once for each rent invoice that is ${late}overdue`;
}
