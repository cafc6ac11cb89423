import { sql } from 'kysely';
import { addDays, earlier, later, type Day } from '#common/calendar';
import type { ChangeHandler, UnitOfWork } from '#platform/eventing';
import type { LoadedRecord } from '#platform/records';
import { describePeriod, propertyLeaseRecord, type PropertyLease } from '#modules/portfolio';
import { bookedTenancies } from './status.js';

/** The first and last day of each period that a change removed from a lease, at either end. */
function removedPeriods(before: PropertyLease, { state, deleted }: LoadedRecord<PropertyLease>) {
  const { start_date, end_date } = before;
  const periods: [Day, Day][] = deleted
    ? [[start_date, end_date]]
    : [
        [start_date, earlier(end_date, addDays(state.start_date, -1))],
        [later(start_date, addDays(state.end_date, 1)), end_date],
      ];
  return periods.filter(([first, last]) => first <= last);
}

async function tenanciesIn(work: UnitOfWork, propertyId: string, [first, last]: [Day, Day]) {
  const booked = await bookedTenancies(work.db)
    .innerJoin('rooms', 'rooms.id', 'room_id')
    .select(['tenancies.id', 'tenancies.display_id', 'room_number', 'start_date', 'end_date'])
    .where('tenancies.property_id', '=', propertyId)
    .where(sql<boolean>`start_date <= ${last} and coalesce(end_date, 'infinity') >= ${first}`)
    .orderBy('tenancies.number')
    .execute();

  // Deleting a property deletes its tenancies as well as its leases.
  return booked.filter(({ id }) => !work.changed.some((one) => one.id === id && one.deleted));
}

/** Shortening or deleting a lease ends no tenancy, so warn of those it no longer covers. */
export const warnOfUncoveredTenancies: ChangeHandler<PropertyLease> = {
  type: propertyLeaseRecord,

  async onChange(work, lease, before) {
    if (!before || before.deleted) return;

    for (const days of removedPeriods(before.state, lease)) {
      for (const tenancy of await tenanciesIn(work, lease.state.property_id, days)) {
        const { display_id, room_number } = tenancy;
        work.warn(
          `${room_number} stays booked on days that no lease covers: ${display_id}, ${describePeriod(tenancy)}`,
        );
      }
    }
  },
};
