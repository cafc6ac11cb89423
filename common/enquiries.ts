export const ENQUIRY_STATUSES = ['new', 'viewing', 'held', 'won', 'lost'] as const;
export type EnquiryStatus = (typeof ENQUIRY_STATUSES)[number];

export const OPEN_ENQUIRY_STATUSES = ['new', 'viewing', 'held'] as const;

export const ENQUIRY_SOURCES = [
  'Website',
  'WhatsApp',
  'Phone',
  'Email',
  'Property portal',
  'Social media',
  'Agent',
  'Referral',
  'Other',
] as const;

/** A hold that lasts longer than this is more likely a mistyped date. */
export const MAX_HOLD_DAYS = 90;

/** `refunded` also stands for a fee of which only a part went back, and the rest was forfeited. */
export const BOOKING_FEE_STATUSES = ['held', 'credited', 'refunded', 'forfeited', 'void'] as const;
