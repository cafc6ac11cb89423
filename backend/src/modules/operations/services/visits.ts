import type { Day } from '#common/calendar';
import type { UnitOfWork } from '#platform/eventing';
import { idsOf, type LoadedRecord } from '#platform/records';
import type { Service } from '../records/service.js';
import { VISIT_DAY, workOrderRecord } from '../records/work-order.js';
import {
  dueDates,
  followedValues,
  followsService,
  isPlanned,
  visitValuesOf,
  type Schedule,
} from './plan.js';
import { scheduleOf, usableValuesOf } from './schedule.js';

const MAX_VISITS_PER_COMMIT = 200;
/** Sealing and the events' envelopes have to fit in the rest of the log's limit of 1 MiB. */
const MAX_PAYLOAD_BYTES = 400_000;

const sizeOf = (value: unknown) => Buffer.byteLength(JSON.stringify(value));

function visitsThatFit(work: UnitOfWork, service: Service): number {
  const byCount = MAX_VISITS_PER_COMMIT - work.changedOf(workOrderRecord).length;
  if (byCount <= 0) return 0;

  const bytesLeft = MAX_PAYLOAD_BYTES - sizeOf(work.decided.map(({ event }) => event));
  return Math.max(Math.min(byCount, Math.floor(bytesLeft / sizeOf(visitValuesOf(service)))), 0);
}

export async function createVisit(
  work: UnitOfWork,
  { id, state }: LoadedRecord<Service>,
  visit_date: Day,
) {
  const values = Object.entries(await usableValuesOf(work, state));
  return work.create(workOrderRecord, {
    type: 'WorkOrderCreated',
    data: {
      ...Object.fromEntries(values.filter(([, value]) => value !== null)),
      title: state.title,
      property_id: state.property_id,
      service_id: id,
      visit_date,
      scheduled_date: visit_date,
      status: 'open',
    },
  });
}

/** Cancelled and deleted visits count too, which is why they do not come back. */
async function takenDates(work: UnitOfWork, service: LoadedRecord<Service>) {
  const stored = work.before(service)
    ? await work.db
        .selectFrom('maintenance')
        .select('visit_date')
        .where('service_id', '=', service.id)
        .where('visit_date', '>=', service.state.visits_from)
        .execute()
    : [];
  const decided = work
    .changedOf(workOrderRecord)
    .flatMap(({ state }) => (state.service_id === service.id ? state : []));

  return new Set([...stored, ...decided].flatMap(({ visit_date }) => visit_date ?? []));
}

/** Makes as many of a service's due visits as fit in this commit. The job makes the rest. */
export async function addDueVisits(work: UnitOfWork, service: LoadedRecord<Service>) {
  const most = visitsThatFit(work, service.state);
  if (most === 0) return [];

  const dates = dueDates(await scheduleOf(work, service), await takenDates(work, service));
  const ids: string[] = [];
  for (const date of dates.slice(0, most)) ids.push((await createVisit(work, service, date)).id);
  return ids;
}

/** The visits from a day on that still follow their service. Earlier ones may have taken place. */
async function followingVisits(work: UnitOfWork, serviceId: string, from: Day) {
  const rows = await work.db
    .selectFrom('maintenance')
    .select('id')
    .where('service_id', '=', serviceId)
    .where(VISIT_DAY, '>=', from)
    .orderBy('visit_date')
    .execute();

  const visits = await work.findAll(workOrderRecord, idsOf(rows));
  return visits.filter(({ state, deleted }) => !deleted && followsService(state));
}

/** Passes a service's new values on to its upcoming visits. Returns how many open ones changed. */
export async function updateVisits(
  work: UnitOfWork,
  service: LoadedRecord<Service>,
  before: Service,
): Promise<number> {
  const given = [visitValuesOf(before), await usableValuesOf(work, before)];
  const wanted = await usableValuesOf(work, service.state);
  let changed = 0;

  for (const { id, state } of await followingVisits(work, service.id, work.today)) {
    const data = followedValues(state, given, wanted);
    if (Object.keys(data).length === 0) continue;

    work.record(workOrderRecord, id, [{ type: 'WorkOrderCorrected', data }]);
    if (state.status === 'open') changed += 1;
  }
  return changed;
}

function whyWithdrawn({ isRunning, leasedUntil, today }: Schedule, day: Day): string {
  if (!isRunning || day < today) return 'Its service was paused or deleted';
  if (!leasedUntil || day > leasedUntil) return "It falls after the property's last lease";
  return 'Its service no longer falls on this date';
}

/** Withdraws the visits that no longer fall on the schedule, and reinstates those that do again. */
export async function replanVisits(work: UnitOfWork, service: LoadedRecord<Service>, from: Day) {
  const schedule = await scheduleOf(work, service);
  const counts = { withdrawn: 0, reinstated: 0 };

  for (const { id, state } of await followingVisits(work, service.id, from)) {
    const { visit_date, scheduled_date, withdrawn } = state;
    if (!visit_date) continue;

    const day = scheduled_date ?? visit_date;
    const isWanted = isPlanned(schedule, visit_date, day);
    if (withdrawn && isWanted) {
      const data = { withdrawn: null, reason: null };
      work.record(workOrderRecord, id, [{ type: 'WorkOrderReinstated', data }]);
      counts.reinstated += 1;
    } else if (!withdrawn && !isWanted) {
      const data = { withdrawn: true, reason: whyWithdrawn(schedule, day) };
      work.record(workOrderRecord, id, [{ type: 'WorkOrderWithdrawn', data }]);
      counts.withdrawn += 1;
    }
  }
  return counts;
}
