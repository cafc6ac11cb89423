export const BANK_LINE_STATUSES = [
  'suggested',
  'unmatched',
  'matched',
  'ignored',
  'categorised',
  'transferred',
] as const;

export const DIRECTIONS = ['in', 'out'] as const;

/** Why a line is thought to belong somewhere. */
export const SUGGESTION_REASONS = ['reference', 'earlier_match', 'name', 'return'] as const;

/** The same, for what is not a tenancy or a bill. The likeliest first. */
export const OTHER_SUGGESTION_REASONS = [
  'other_side',
  'approved_batch',
  'paid_batch',
  'returned_batch',
  'landlord_receipt',
  'landlord_debt',
  'booking_fee',
  'rule',
] as const;

/** What accepting a suggestion does: record new money, link what was entered by hand, or return it. */
export const SUGGESTION_ACTIONS = ['record', 'link', 'return'] as const;

/** Why a line needs a person's review. Events store these names. */
export const REVIEW_REASONS = [
  'unbalanced',
  'repeat',
  'several_accounts',
  'entered',
  'return',
  'cancelled',
] as const;

/** In dollars. A larger difference is more likely another payment than a fee. */
export const MAX_BANK_CHARGE = 100;

/** The account that statements go to until another is named. */
export const FIRST_BANK_ACCOUNT = 'Main account';

/** Cash has the same id in every installation, so that a receipt can name it before it has a record. */
export const CASH_ACCOUNT_ID = '00000000-0000-7000-8000-00000000ca54';
export const CASH_ACCOUNT_NAME = 'Cash';
