import { sql } from 'kysely';
import { addDays, earlier, later, type Day } from '../../../../../common/calendar.js';
import type { Consequence, Folded, Work } from '../../../platform/index.js';
import { describePeriod } from '../period.js';
import { propertyLeaseRecord } from './projection.js';
import type { PropertyLease } from './property-lease.js';

/** The first and last of the days that a lease has given up, at either end. */
function daysGivenUp(before: PropertyLease, { state, deleted }: Folded<PropertyLease>) {
  const { start_date, end_date } = before;
  const periods: [Day, Day][] = deleted
    ? [[start_date, end_date]]
    : [
        [start_date, earlier(end_date, addDays(state.start_date, -1))],
        [later(start_date, addDays(state.end_date, 1)), end_date],
      ];
  return periods.filter(([first, last]) => first <= last);
}

async function tenanciesIn(work: Work, propertyId: string, [first, last]: [Day, Day]) {
  const booked = await work.db
    .selectFrom('tenancies')
    .innerJoin('rooms', 'rooms.id', 'room_id')
    .select(['tenancies.id', 'tenancies.display_id', 'room_number', 'start_date', 'end_date'])
    .where('tenancies.property_id', '=', propertyId)
    .where('tenancies.system_deleted_at', 'is', null)
    .where('cancelled_on', 'is', null)
    .where(sql<boolean>`start_date <= ${last} and coalesce(end_date, 'infinity') >= ${first}`)
    .orderBy('tenancies.number')
    .execute();

  // Deleting a property takes its tenancies along with its leases.
  return booked.filter(({ id }) => !work.changed.some((one) => one.id === id && one.deleted));
}

/** Shortening or deleting a lease ends no tenancy, so staff are told of those that it leaves out. */
export const uncoveredTenancies: Consequence<PropertyLease> = {
  type: propertyLeaseRecord,

  async draw(work, lease, before) {
    if (!before || before.deleted) return;

    for (const days of daysGivenUp(before.state, lease)) {
      for (const tenancy of await tenanciesIn(work, lease.state.property_id, days)) {
        const { display_id, room_number } = tenancy;
        work.warn(
          `${room_number} stays booked on days that no lease covers: ${display_id}, ${describePeriod(tenancy)}`,
        );
      }
    }
  },
};
