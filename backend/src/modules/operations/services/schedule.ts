import { later, type Day } from '#common/calendar';
import { roleAllows } from '#common/permissions';
import type { UnitOfWork } from '#platform/eventing';
import type { LoadedRecord } from '#platform/records';
import { staffRecord } from '#modules/administration';
import { contactRecord } from '#modules/people';
import { propertyLeaseRecord } from '#modules/portfolio';
import type { Service } from '../records/service.js';
import { visitValuesOf, type Schedule, type VisitValues } from './plan.js';

const lastEndOf = (leases: { end_date: Day }[]) =>
  leases.length > 0 ? leases.map(({ end_date }) => end_date).reduce(later) : null;

/** The end of a property's last lease, before and after the changes of this command. */
export async function leaseEndOf(work: UnitOfWork, propertyId: string) {
  const stored = await work.once(`lease ends ${propertyId}`, () =>
    work.db
      .selectFrom('property_leases')
      .select(['id', 'end_date'])
      .where('property_id', '=', propertyId)
      .where('system_deleted_at', 'is', null)
      .execute(),
  );
  const changed = work
    .changedOf(propertyLeaseRecord)
    .filter(({ state }) => state.property_id === propertyId);

  const current = [
    ...stored.filter(({ id }) => !changed.some((lease) => lease.id === id)),
    ...changed.flatMap(({ state, deleted }) => (deleted ? [] : state)),
  ];
  return { before: lastEndOf(stored), after: lastEndOf(current) };
}

export async function scheduleOf(
  work: UnitOfWork,
  { state, deleted }: LoadedRecord<Service>,
): Promise<Schedule> {
  return {
    service: state,
    isRunning: !deleted && state.status === 'active',
    leasedUntil: (await leaseEndOf(work, state.property_id)).after,
    today: work.today,
  };
}

/** Leaves out a vendor or an assignee who is gone, so that the visit shows as unassigned. */
export async function usableValuesOf(work: UnitOfWork, service: Service): Promise<VisitValues> {
  const values = visitValuesOf(service);

  const vendor = values.vendor_id && (await work.find(contactRecord, values.vendor_id));
  if (vendor && (vendor.deleted || vendor.state.erased)) values.vendor_id = null;

  const staff = values.assignee_id && (await work.find(staffRecord, values.assignee_id));
  if (
    staff &&
    (staff.deleted || staff.state.isDeactivated || !roleAllows(staff.state.role, 'work'))
  ) {
    values.assignee_id = null;
  }
  return values;
}
