import { addDays } from '#common/calendar';
import { CorrectionOf } from '#platform/define';
import { Conflict } from '#platform/errors';
import {
  Requires,
  restoreConflict,
  type DeletionRule,
  type Targeted,
  type UnitOfWork,
} from '#platform/eventing';
import { changedValues, givenValues, PickFields, type LoadedRecord } from '#platform/records';
import { billFromForRenewal, checkPeriod, withSuggestedTerm } from '../period.js';
import {
  LeaseWithProperty,
  PropertyLeaseFields,
  propertyLeaseRecord,
  type PropertyLease,
} from './property-lease.js';

/** The error message if another live lease of the property overlaps this one. */
async function findOverlap(work: UnitOfWork, { id, state }: LoadedRecord<PropertyLease>) {
  const other = await work.db
    .selectFrom('property_leases')
    .select(['display_id', 'label'])
    .where('property_id', '=', state.property_id)
    .where('id', '!=', id)
    .where('start_date', '<=', state.end_date)
    .where('end_date', '>=', state.start_date)
    .where('system_deleted_at', 'is', null)
    .executeTakeFirst();

  return other && `Lease ${other.display_id} already covers ${other.label}`;
}

async function checkNoOverlap(work: UnitOfWork, lease: LoadedRecord<PropertyLease>) {
  const conflict = await findOverlap(work, lease);
  if (conflict) throw new Conflict(conflict, { start_date: conflict });
}

export const propertyLeaseDeletionRule: DeletionRule<PropertyLease> = {
  type: propertyLeaseRecord,

  async onRestore(work, lease) {
    const conflict = await findOverlap(work, lease);
    if (conflict) throw restoreConflict(lease, conflict);
  },
};

@Requires('write')
export class AddPropertyLease extends LeaseWithProperty {}

export async function addLease(work: UnitOfWork, propertyId: string, fields: PropertyLeaseFields) {
  checkPeriod(fields);

  const lease = await work.create(propertyLeaseRecord, {
    type: 'PropertyLeaseAdded',
    data: {
      property_id: propertyId,
      ...givenValues(PropertyLeaseFields, withSuggestedTerm(fields)),
    },
  });
  await checkNoOverlap(work, lease);
  return lease.id;
}

export class CorrectPropertyLease extends CorrectionOf(PropertyLeaseFields) {}

export async function correctLease(work: UnitOfWork, command: CorrectPropertyLease) {
  let lease = await work.load(propertyLeaseRecord, command);
  const data = changedValues(
    PropertyLeaseFields,
    lease.state,
    withSuggestedTerm(command, lease.state),
  );
  if (data) {
    checkPeriod({ ...lease.state, ...data });
    lease = work.record(propertyLeaseRecord, lease.id, [{ type: 'PropertyLeaseCorrected', data }]);
  }
  await checkNoOverlap(work, lease);
  return lease.id;
}

const RENEWAL_TERMS = [
  'end_date',
  'monthly_rent',
  'security_deposit',
  'signed_date',
  'stamp_duty_amount',
] as const;

/** The terms that a renewal copies from the previous lease. */
const CARRIED_OVER = [
  'payment_day',
  'payment_method',
  'renewal_option',
  'renewal_months',
  'utilities_included',
  'renovation_allowed',
  'furniture_included',
  'furnishing_status',
  'minor_repair_cap',
] as const satisfies (keyof PropertyLeaseFields)[];

@Requires('write')
export class RenewPropertyLease
  extends PickFields(PropertyLeaseFields, RENEWAL_TERMS)
  implements Targeted
{
  id!: string;
}

export async function renewLease(work: UnitOfWork, command: RenewPropertyLease) {
  const { state: lease } = await work.load(propertyLeaseRecord, command);
  const { end_date, monthly_rent, signed_date, stamp_duty_amount } = command;
  const start_date = addDays(lease.end_date, 1);

  return addLease(work, lease.property_id, {
    ...Object.fromEntries(CARRIED_OVER.map((name) => [name, lease[name]])),
    start_date,
    bill_from: billFromForRenewal(lease, start_date),
    end_date,
    monthly_rent,
    security_deposit: command.security_deposit ?? lease.security_deposit,
    signed_date,
    stamp_duty_amount,
  });
}
