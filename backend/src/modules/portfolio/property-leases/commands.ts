import { addDays, type Day } from '#common/calendar';
import { CorrectionOf } from '#platform/define';
import { Conflict, InvalidInput } from '#platform/errors';
import {
  Requires,
  restoreConflict,
  type DeletionRule,
  type Targeted,
  type UnitOfWork,
} from '#platform/eventing';
import {
  changedValues,
  givenValues,
  PickFields,
  type LoadedRecord,
  type RecordType,
} from '#platform/records';
import { billFromForRenewal, checkPeriod, withSuggestedTerm } from '../period.js';
import { warnOfLaterRent } from '../rent-changes.js';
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

function checkDepositPaidDate(
  work: UnitOfWork,
  { deposit_paid_date }: Partial<PropertyLeaseFields>,
) {
  if (deposit_paid_date && deposit_paid_date > work.today) {
    throw new InvalidInput({ deposit_paid_date: 'Deposit paid date cannot be after today' });
  }
}

@Requires('write')
export class AddPropertyLease extends LeaseWithProperty {}

export async function addLease(work: UnitOfWork, propertyId: string, fields: PropertyLeaseFields) {
  checkPeriod(fields);
  checkDepositPaidDate(work, fields);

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
    checkDepositPaidDate(work, data);
    warnOfLaterRent(work, { ...lease.state, ...data }, lease.state);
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
  if (lease.handed_back_on) throw new Conflict('A lease that was handed back cannot be renewed');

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

type Lease = LoadedRecord<PropertyLease>;

/** The events of deletion are the platform's, so the lease's own type does not list them. */
const anyLeaseEvent: RecordType<PropertyLease> = propertyLeaseRecord;

/** Ends a lease, and deletes its renewals even if they have bills. Billing credits those. */
export function handBackLease(
  work: UnitOfWork,
  lease: Lease,
  { date, end_date, renewals }: { date: Day; end_date: Day; renewals: Lease[] },
): void {
  const data = withSuggestedTerm({ end_date, handed_back_on: date }, lease.state);
  work.record(propertyLeaseRecord, lease.id, [{ type: 'PropertyLeaseHandedBack', data }]);

  for (const { id } of renewals) {
    work.record(anyLeaseEvent, id, [{ type: 'PropertyLeaseDeleted', data: { deleted_with: id } }]);
  }
}

/** Undoes `handBackLease`, unless another lease has taken those days since. */
export async function resumeLease(
  work: UnitOfWork,
  lease: Lease,
  { end_date, renewals }: { end_date: Day; renewals: Lease[] },
): Promise<void> {
  const data = withSuggestedTerm({ end_date, handed_back_on: null }, lease.state);
  const resumed = [
    work.record(propertyLeaseRecord, lease.id, [{ type: 'PropertyLeaseResumed', data }]),
    ...renewals.map(({ id }) =>
      work.record(anyLeaseEvent, id, [{ type: 'PropertyLeaseRestored', data: {} }]),
    ),
  ];
  for (const one of resumed) await checkNoOverlap(work, one);
}
