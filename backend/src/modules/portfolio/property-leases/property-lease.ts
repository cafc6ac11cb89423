import type { Day } from '#common/calendar';
import type { Cents } from '#common/money';
import {
  PAYMENT_METHODS,
  PROPERTY_FURNISHINGS,
  STAMP_DUTY_STATUSES,
  YES_NO,
} from '#common/options';
import { stampDutyDeadline } from '#common/singapore/leases';
import { defineRecord, type RowOf } from '#platform/define';
import {
  CalendarDay,
  Choice,
  Decimal,
  Integer,
  Money,
  storedValues,
  type Numbered,
  type OneOf,
} from '#platform/records';
import { describePeriod } from '../period.js';
import { PropertyReference } from '../records/property.js';

type YesNo = OneOf<typeof YES_NO>;

export class PropertyLeaseFields {
  @CalendarDay('Start date', { required: true }) start_date!: Day;
  @CalendarDay('End date', { required: true }) end_date!: Day;
  @Integer('Term (months)') term?: number | null;
  @Money('Monthly rent', { required: true, positive: true, min: 1 }) monthly_rent!: Cents;

  @CalendarDay('Bill from', { description: 'The first day to bill, if not the start date' })
  bill_from?: Day | null;

  @Integer('Payment day', { min: 1, max: 31 }) payment_day?: number | null;
  @Choice('Payment method', PAYMENT_METHODS) payment_method?: OneOf<typeof PAYMENT_METHODS> | null;

  @Money('Good faith deposit') goodfaith_deposit?: Cents | null;
  @Money('Security deposit') security_deposit?: Cents | null;
  @Decimal('Deposit months', { max: 120 }) deposit_months?: number | null;

  @Choice('Renewal option', YES_NO) renewal_option?: YesNo | null;
  @Integer('Renewal months') renewal_months?: number | null;
  @Choice('Utilities included', YES_NO) utilities_included?: YesNo | null;
  @Choice('Renovation allowed', YES_NO) renovation_allowed?: YesNo | null;
  @Choice('Furniture included', YES_NO) furniture_included?: YesNo | null;

  @Money('Minor repair cap', { description: 'The landlord pays what a repair costs beyond it' })
  minor_repair_cap?: Cents | null;

  @Choice('Furnishing status', PROPERTY_FURNISHINGS)
  furnishing_status?: OneOf<typeof PROPERTY_FURNISHINGS> | null;

  @CalendarDay('Signed date') signed_date?: Day | null;
  @Money('Stamp duty amount') stamp_duty_amount?: Cents | null;
  @CalendarDay('Stamp duty paid date') stamp_duty_paid_date?: Day | null;

  @Choice('Stamp duty status', STAMP_DUTY_STATUSES)
  stamp_duty_status?: OneOf<typeof STAMP_DUTY_STATUSES> | null;
}

/** A lease's fields with its property. A property's own form gives the fields alone. */
export class LeaseWithProperty extends PropertyLeaseFields {
  @PropertyReference({ parent: true }) property_id!: string;
}

export type PropertyLease = LeaseWithProperty & Numbered;

type PropertyLeaseEvent =
  | { type: 'PropertyLeaseAdded'; data: PropertyLease }
  | { type: 'PropertyLeaseCorrected'; data: Partial<PropertyLeaseFields> };

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    property_leases: RowOf<LeaseWithProperty> & { stamp_duty_due_date: Day | null };
  }
}

/** When unpaid stamp duty is due, counted from the signing date or else from the start date. */
function stampDutyDueDate(lease: PropertyLease): Day | null {
  const { stamp_duty_status: status, stamp_duty_amount: amount } = lease;
  const isOwed = status ? status === 'pending' : Boolean(amount);

  if (!isOwed || lease.stamp_duty_paid_date) return null;
  return stampDutyDeadline(lease.signed_date ?? lease.start_date);
}

export const propertyLeaseRecord = defineRecord({
  name: 'property-lease',
  table: 'property_leases',
  noun: { one: 'lease', many: 'leases' },
  wording: { byDisplayId: true, preposition: 'for' },
  displayPrefix: 'L',
  fields: LeaseWithProperty,
  events: { PropertyLeaseAdded: [], PropertyLeaseCorrected: [] },
  evolve: (lease: PropertyLease, event: PropertyLeaseEvent) => ({ ...lease, ...event.data }),
  deletable: true,

  row: (lease) => ({
    stamp_duty_due_date: stampDutyDueDate(lease),
    ...storedValues(LeaseWithProperty, lease),
  }),
  label: describePeriod,
  searchable: (lease) => [lease.stamp_duty_status],
});
