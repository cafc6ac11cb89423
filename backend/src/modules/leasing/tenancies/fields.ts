import type { Day } from '#common/calendar';
import type { Cents } from '#common/money';
import {
  BILLING_CYCLES,
  PAYMENT_METHODS,
  ROOM_FURNISHINGS,
  YES_NO,
  YES_NO_PARTIAL,
} from '#common/options';
import {
  AmendFields,
  CalendarDay,
  Choice,
  Decimal,
  Flag,
  Integer,
  Money,
  Notes,
  Reference,
  Text,
  type OneOf,
} from '#platform/records';
import { PropertyReference } from '#modules/portfolio';
import { roomRecord } from '../records/room.js';

type YesNoPartial = OneOf<typeof YES_NO_PARTIAL>;

/** A tenancy that merely holds a room has no end date and no rent yet. A rolling one has a rent. */
export class TenancyFields {
  @CalendarDay('Start date', { required: true }) start_date!: Day;
  @CalendarDay('End date') end_date?: Day | null;

  @Flag('Rolling', { description: 'It has no end date until notice is given' })
  rolling?: boolean | null;

  @Integer('Term (months)') term?: number | null;

  @Money('Monthly rent', { positive: true, description: 'In SGD, until its first rent change' })
  monthly_rent?: Cents | null;

  @Choice('Billing cycle', BILLING_CYCLES, { description: 'By calendar month, unless given' })
  billing_cycle?: OneOf<typeof BILLING_CYCLES> | null;

  @Integer('Period start day', {
    min: 1,
    max: 31,
    description: "For anniversary billing, if not the start date's day, as after a change of room",
  })
  period_start_day?: number | null;

  @CalendarDay('Bill from', { description: 'The first day to bill, if not the start date' })
  bill_from?: Day | null;

  @Integer('Payment day', { min: 1, max: 31 }) payment_day?: number | null;
  @Choice('Payment method', PAYMENT_METHODS) payment_method?: OneOf<typeof PAYMENT_METHODS> | null;
  @Integer('Occupants', { min: 1, max: 50 }) occupants_number?: number | null;

  @Choice('Utilities included', YES_NO_PARTIAL) utilities_included?: YesNoPartial | null;
  @Money('Utility cap') utility_cap?: Cents | null;

  @Money('Minor repair cap', { description: 'The most that the tenant pays of one repair' })
  minor_repair_cap?: Cents | null;

  @Choice('Furniture included', YES_NO_PARTIAL) furniture_included?: YesNoPartial | null;

  @Choice('Furnishing status', ROOM_FURNISHINGS)
  furnishing_status?: OneOf<typeof ROOM_FURNISHINGS> | null;

  @Choice('Renewal option', YES_NO) renewal_option?: OneOf<typeof YES_NO> | null;
  @Integer('Renewal months') renewal_months?: number | null;
  @CalendarDay('Renewal date') renewal_date?: Day | null;

  @Money('Security deposit') security_deposit?: Cents | null;
  @Decimal('Deposit months', { max: 120 }) deposit_months?: number | null;
  @CalendarDay('Deposit paid date') deposit_paid_date?: Day | null;
  @Money('Refund amount') deposit_refund_amount?: Cents | null;
  @CalendarDay('Refund date') deposit_refund_date?: Day | null;
  @Text('Refund status') deposit_refund_status?: string | null;
  @Notes('Refund notes') deposit_refund_notes?: string | null;

  @Flag('Termination allowed') termination_allowed?: boolean | null;
  @Integer('Notice days') termination_notice_days?: number | null;
  @Money('Penalty amount') termination_penalty_amount?: Cents | null;
  @Text('Penalty type') termination_penalty_type?: string | null;
  @CalendarDay('Termination requested date') termination_requested_date?: Day | null;
  @CalendarDay('Termination approved date') termination_approved_date?: Day | null;
  @Notes('Termination notes') termination_notes?: string | null;
}

/** A tenancy's fields with its room and that room's property, neither of which ever changes. */
export class TenancyWithRoom extends TenancyFields {
  @Reference('Room', roomRecord, { parent: true }) room_id!: string;
  @PropertyReference({ copiedFrom: 'room_id' }) property_id!: string;
}

/** The fields of a tenancy that has its terms. */
export class TenancyTerms extends AmendFields(TenancyFields, {
  end_date: { required: true, unless: 'rolling' },
  monthly_rent: { required: true },
}) {}

/** Entered by hand until money is posted, and derived from the journal afterwards. */
export const DEPOSIT_FIELDS = [
  'security_deposit',
  'deposit_paid_date',
  'deposit_refund_amount',
  'deposit_refund_date',
  'deposit_refund_status',
] as const satisfies (keyof TenancyFields)[];
