/* The vocabulary of the books. Events store these names, so none of them ever changes. */

export const ACCOUNT_TYPES = ['asset', 'liability', 'equity', 'income', 'cost'] as const;
export type AccountType = (typeof ACCOUNT_TYPES)[number];

/** A new account goes last, since its place here is its `rank` in the trial balance. */
export const ACCOUNTS = {
  bank: { name: 'Bank', type: 'asset' },
  receivable: { name: 'Receivable', type: 'asset' },
  deposits_lodged: { name: 'Deposits lodged', type: 'asset' },
  payable: { name: 'Payable', type: 'liability' },
  deposits: { name: 'Deposits', type: 'liability' },
  opening_equity: { name: 'Opening equity', type: 'equity' },
  rent_income: { name: 'Rent income', type: 'income' },
  utilities_income: { name: 'Utilities recharged', type: 'income' },
  deduction_income: { name: 'Deductions', type: 'income' },
  other_income: { name: 'Other income', type: 'income' },
  rent_cost: { name: 'Rent to landlords', type: 'cost' },
  utilities_cost: { name: 'Utilities', type: 'cost' },
  repair_cost: { name: 'Repairs', type: 'cost' },
  service_cost: { name: 'Services', type: 'cost' },
  commission_cost: { name: 'Commissions', type: 'cost' },
  other_cost: { name: 'Other costs', type: 'cost' },
  bad_debt: { name: 'Bad debt', type: 'cost' },
  bank_charges: { name: 'Bank charges', type: 'cost' },
  owner_funds: { name: "Owner's funds", type: 'equity' },
  interest_income: { name: 'Interest income', type: 'income' },
  salaries: { name: 'Salaries', type: 'cost' },
  office: { name: 'Office', type: 'cost' },
  marketing: { name: 'Marketing', type: 'cost' },
  furniture: { name: 'Furniture', type: 'cost' },
  renovation: { name: 'Renovation', type: 'cost' },
  stamp_duty: { name: 'Stamp duty', type: 'cost' },
  due_from_landlords: { name: 'Due from landlords', type: 'asset' },
  booking_fees_held: { name: 'Booking fees held', type: 'liability' },
} as const satisfies Record<string, { name: string; type: AccountType }>;

export type Account = keyof typeof ACCOUNTS;

/** Rows of the balance sheet that are worked out from accounts. No account may take their codes. */
export const DERIVED_ACCOUNTS = ['cash', 'paid_ahead', 'tenant_credit', 'profit_to_date'] as const;

export const isBuiltIn = (code: string): code is Account => Object.hasOwn(ACCOUNTS, code);

/** The cost centre of overheads. It stands in a `property_id` in the books, but is not a property. */
export const COMPANY_ID = '00000000-0000-7000-8000-000000000001';
export const COMPANY_NAME = 'Company';

/** What a journal entry records. A void has the kind of what it reverses. */
export const ENTRY_KINDS = [
  'invoice',
  'credit_note',
  'receipt',
  'opening_balance',
  'deposit_held',
  'write_off',
  'settlement',
  'bill',
  'bill_credit',
  'payment',
  'bank_charge',
  'bill_set_off',
  'refund',
  'deposit_returned',
  'landlord_share',
  'deposit_lodged',
  'hand_back',
  'landlord_receipt',
  'bank_category',
  'bank_transfer',
  'booking_fee_received',
  'booking_fee',
  'booking_fee_forfeited',
] as const;

/** `rent` is a month's own invoice, and `rent_difference` what a corrected tenancy adds to it. */
export const INVOICE_KINDS = [
  'rent',
  'rent_difference',
  'deposit',
  'utilities',
  'charge',
  'deductions',
  'late_fee',
] as const;

export const LINE_KINDS = [
  'rent',
  'deposit',
  'utilities',
  'deduction',
  'other',
  'discount',
] as const;

export const CHARGE_FREQUENCIES = ['monthly', 'once'] as const;

/** The first three are a monthly charge's, and the others a one-off's. */
export const CHARGE_STATUSES = [
  'upcoming',
  'active',
  'ended',
  'to_bill',
  'billed',
  'lapsed',
] as const;

/** The lines that staff may put on a one-off invoice. */
export const CHARGE_KINDS = ['other', 'rent', 'utilities'] as const;

export const INVOICE_STATUSES = [
  'open',
  'overdue',
  'paid',
  'credited',
  'written_off',
  'void',
] as const;

/** A `refund` pays credit back. The last two turn a deposit or a booking fee that was held into credit. */
export const ADJUSTMENT_KINDS = [
  'opening_balance',
  'deposit_held',
  'write_off',
  'refund',
  'deposit_returned',
  'booking_fee',
] as const;

/** Of a receipt, a payment, an adjustment or a settlement. */
export const POSTING_STATUSES = ['posted', 'void'] as const;

export const COST_CATEGORIES = [
  'rent',
  'utilities',
  'repair',
  'service',
  'commission',
  'other',
] as const;

/** A deposit lodged with a landlord and a refund to a tenant are owed, but are not costs. */
export const BILL_CATEGORIES = [...COST_CATEGORIES, 'deposit', 'refund'] as const;

export const BILL_STATUSES = ['open', 'overdue', 'paid', 'credited', 'void'] as const;

/** What a landlord can owe: a deposit after a hand-back, overpaid rent, or their share of a repair. */
export const LANDLORD_DEBT_KINDS = ['deposit', 'overpayment', 'repair_share'] as const;

export const HAND_BACK_STATUSES = ['open', 'overdue', 'settled', 'void'] as const;

export const RECURRING_BILL_STATUSES = ['active', 'paused', 'ended'] as const;

/** How many past months a recurring bill may raise when it is saved. More is probably a mistyped year. */
export const MAX_BILLS_AT_ONCE = 24;

/** An invoice or a bill is due this many days after its date, unless it says otherwise. */
export const DAYS_TO_PAY = 14;
export const MAX_DAYS_TO_PAY = 365;

export const COMMISSION_STATUSES = ['pending', 'approved', 'paid', 'credited'] as const;
