import { dayInSingapore, formatDay } from '#common/calendar';
import { Conflict, InvalidInput } from '#platform/errors';
import type { ChangeHandler, UnitOfWork } from '#platform/eventing';
import { displayIdOf, idsOf, type LoadedRecord } from '#platform/records';
import { propertyLeaseRecord, type PropertyLease } from '#modules/portfolio';
import { serviceRecord, type Service } from '../records/service.js';
import { workOrderRecord, type WorkOrder } from '../records/work-order.js';
import { hasOtherDates, restartToday } from './rules.js';
import { leaseEndOf } from './schedule.js';
import { addDueVisits, replanVisits, updateVisits } from './visits.js';

function warnOfVisits(
  work: UnitOfWork,
  service: LoadedRecord<Service>,
  counts: Record<'changed' | 'withdrawn' | 'added', number>,
) {
  if (counts.changed + counts.withdrawn === 0) return;

  const parts = Object.entries(counts).flatMap(([verb, count]) =>
    count > 0 ? `${count} ${verb}` : [],
  );
  work.warn(`Upcoming visits of ${displayIdOf(service)}: ${parts.join(', ')}`);
}

const followService: ChangeHandler<Service> = {
  type: serviceRecord,

  async onChange(work, service, before) {
    if (!before) return void (await addDueVisits(work, service));

    const changed = await updateVisits(work, service, before.state);
    const isReplanned =
      hasOtherDates(service.state, before.state) ||
      service.state.status !== before.state.status ||
      Boolean(service.deleted) !== Boolean(before.deleted);
    if (!isReplanned) return warnOfVisits(work, service, { changed, withdrawn: 0, added: 0 });

    // Visits that went with their property come back with it, though their day may have passed.
    const from = before.deleted ? dayInSingapore(new Date(before.deleted.at)) : work.today;
    const { withdrawn, reinstated } = await replanVisits(work, service, from);
    const added = reinstated + (await addDueVisits(work, service)).length;
    // Pausing is meant to withdraw visits, and `upcoming_visits` has said how many.
    if (service.state.status === 'active') {
      warnOfVisits(work, service, { changed, withdrawn, added });
    }
  },
};

const followLease: ChangeHandler<PropertyLease> = {
  type: propertyLeaseRecord,

  async onChange(work, { state: { property_id } }) {
    const rows = await work.once(`services ${property_id}`, () =>
      work.db
        .selectFrom('services')
        .select('id')
        .where('property_id', '=', property_id)
        .where('status', '=', 'active')
        .where('system_deleted_at', 'is', null)
        .orderBy('number')
        .execute(),
    );
    if (rows.length === 0) return;

    const { before, after } = await leaseEndOf(work, property_id);
    if (before === after) return;

    for (const found of await work.findAll(serviceRecord, idsOf(rows))) {
      if (found.deleted) continue;

      // A renewal that is entered late makes no visits for the days that have passed.
      const service = !before || before < work.today ? restartToday(work, found) : found;
      const { withdrawn, reinstated } = await replanVisits(work, service, work.today);
      const added = reinstated + (await addDueVisits(work, service)).length;
      warnOfVisits(work, service, { changed: 0, withdrawn, added });
    }
  },
};

/** A visit that returns with its property is left out: `followService` decides on it. */
const isBroughtBack = (
  { id, state, deleted }: LoadedRecord<WorkOrder>,
  before?: LoadedRecord<WorkOrder>,
) =>
  (before?.state.status === 'cancelled' && state.status === 'open') ||
  (before?.deleted?.with === id && !deleted);

const refuseVisitPastLease: ChangeHandler<WorkOrder> = {
  type: workOrderRecord,

  async onChange(work, visit, before) {
    const { service_id, property_id, visit_date, scheduled_date } = visit.state;
    const day = scheduled_date ?? visit_date;
    const isMoved = day !== (before?.state.scheduled_date ?? visit_date);
    if (!service_id || !day || !(isMoved || isBroughtBack(visit, before))) return;

    const { after: leasedUntil } = await leaseEndOf(work, property_id);
    if (!leasedUntil || day <= leasedUntil) return;

    const message = `The property's last lease ends on ${formatDay(leasedUntil)}`;
    throw isMoved ? new InvalidInput({ scheduled_date: message }) : new Conflict(message);
  },
};

export const serviceChangeHandlers = [followService, followLease, refuseVisitPastLease];
