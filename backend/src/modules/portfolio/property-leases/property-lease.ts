import { formatDay, type Day } from '#common/calendar';
import { formatCents, type Cents } from '#common/money';
import { monthOf } from '#common/months';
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
import { credit, debit, journalPart, type Entry } from '#modules/journal';
import { describePeriod } from '../period.js';
import { PropertyReference } from '../records/property.js';
import {
  RENT_CHANGES_HISTORY_FIELD,
  rentChangesInDollars,
  withReturnsUpdated,
  type RentChange,
  type RentChangeView,
} from '../rent-changes.js';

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

  @CalendarDay('Deposit paid date', {
    description: 'Only for a deposit that was lodged before the books began. It is then not billed',
  })
  deposit_paid_date?: Day | null;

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

export type StampDuty = Pick<
  PropertyLeaseFields,
  'stamp_duty_amount' | 'stamp_duty_paid_date' | 'stamp_duty_status'
>;

interface OpeningDeposit {
  /** How much of the deposit is posted as lodged before the books began. */
  opening_deposit?: Cents;
  /** What giving the deposit paid date cancelled of the deposit's bills. Clearing it bills that again. */
  deposit_cancelled?: Cents;
}

interface StampDutyBill {
  /** The bill that the stamp duty fields follow, and what they return to when it is voided. */
  stamp_duty_bill?: { id: string; before: StampDuty } | null;
}

export interface PropertyLease extends LeaseWithProperty, Numbered, OpeningDeposit, StampDutyBill {
  handed_back_on?: Day | null;
  rent_changes?: RentChange[];
}

type LeaseEnd = Pick<PropertyLease, 'end_date' | 'term' | 'handed_back_on'>;

type PropertyLeaseEvent =
  | { type: 'PropertyLeaseAdded'; data: PropertyLease }
  | { type: 'PropertyLeaseCorrected'; data: Partial<PropertyLeaseFields> }
  | {
      type: 'PropertyLeaseRentChanged' | 'PropertyLeaseRentChangeWithdrawn';
      data: Pick<PropertyLease, 'rent_changes'>;
    }
  | { type: 'PropertyLeaseDepositUpdated'; data: OpeningDeposit }
  | { type: 'PropertyLeaseStampDutyUpdated'; data: StampDuty & StampDutyBill }
  | { type: 'PropertyLeaseHandedBack' | 'PropertyLeaseResumed'; data: LeaseEnd };

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    property_leases: RowOf<LeaseWithProperty> & {
      stamp_duty_due_date: Day | null;
      stamp_duty_bill_id: string | null;
      handed_back_on: Day | null;
      rent_changes: RentChangeView[];
    };
  }
}

/** When unpaid stamp duty is due, counted from the signing date or else from the start date. */
function stampDutyDueDate(lease: PropertyLease): Day | null {
  const { stamp_duty_status: status, stamp_duty_amount: amount } = lease;
  const isOwed = status ? status === 'pending' : Boolean(amount);

  if (!isOwed || lease.stamp_duty_paid_date) return null;
  return stampDutyDeadline(lease.signed_date ?? lease.start_date);
}

function journalEntriesOf(lease: PropertyLease): Entry[] {
  const { deposit_paid_date: date, opening_deposit: amount, property_id } = lease;
  if (!date || !amount) return [];

  const lines = [
    debit('deposits_lodged', amount, { property_id }),
    credit('opening_equity', amount, { property_id }),
  ];
  const description = 'Deposit lodged before the books began';
  return [{ kind: 'deposit_lodged', date, month: monthOf(date), description, lines }];
}

export const propertyLeaseRecord = defineRecord({
  name: 'property-lease',
  table: 'property_leases',
  noun: { one: 'lease', many: 'leases' },
  wording: {
    byDisplayId: true,
    preposition: 'for',
    events: {
      PropertyLeaseDepositUpdated: 'updated the deposit lodged on',
      PropertyLeaseStampDutyUpdated: 'updated the stamp duty of',
      PropertyLeaseHandedBack: 'handed back',
      PropertyLeaseRentChanged: 'changed the rent of',
      PropertyLeaseRentChangeWithdrawn: 'withdrew a rent change on',
    },
  },
  displayPrefix: 'L',
  fields: LeaseWithProperty,
  events: {
    PropertyLeaseAdded: [],
    PropertyLeaseCorrected: [],
    PropertyLeaseDepositUpdated: [],
    PropertyLeaseStampDutyUpdated: [],
    PropertyLeaseHandedBack: [],
    PropertyLeaseResumed: [],
    PropertyLeaseRentChanged: [],
    PropertyLeaseRentChangeWithdrawn: [],
  },
  nonRevertible: [
    'PropertyLeaseDepositUpdated',
    'PropertyLeaseStampDutyUpdated',
    'PropertyLeaseHandedBack',
    'PropertyLeaseResumed',
    'PropertyLeaseRentChanged',
    'PropertyLeaseRentChangeWithdrawn',
  ],
  evolve: (lease: PropertyLease, event: PropertyLeaseEvent) =>
    withReturnsUpdated({ ...lease, ...event.data }),
  deletable: true,

  row: (lease) => ({
    stamp_duty_due_date: stampDutyDueDate(lease),
    stamp_duty_bill_id: lease.stamp_duty_bill?.id ?? null,
    handed_back_on: lease.handed_back_on ?? null,
    rent_changes: rentChangesInDollars(lease),
    ...storedValues(LeaseWithProperty, lease),
  }),
  parts: [journalPart(journalEntriesOf)],
  label: describePeriod,
  searchable: (lease) => [lease.stamp_duty_status],
  historyFields: {
    ...RENT_CHANGES_HISTORY_FIELD,
    opening_deposit: {
      label: 'Lodged before the books began',
      text: ({ opening_deposit }) => (opening_deposit ? formatCents(opening_deposit) : null),
    },
    handed_back_on: {
      label: 'Handed back',
      text: ({ handed_back_on }) => (handed_back_on ? formatDay(handed_back_on) : null),
    },
  },
});
