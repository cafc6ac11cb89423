import { isDeepStrictEqual } from 'node:util';
import { addDays, earlier, type Day } from '#common/calendar';
import { datesBetween, fallsOn, VISIT_DAYS_AHEAD } from '#common/recurrence';
import type { Service } from '../records/service.js';
import type { WorkOrder } from '../records/work-order.js';

/* What a service's visits should be. These decisions are pure; `visits.ts` carries them out. */

/** A service, with what else decides its dates. */
export interface Schedule {
  service: Service;
  /** Neither paused nor deleted. */
  isRunning: boolean;
  /** The end of the property's last lease, or null if it has none. */
  leasedUntil: Day | null;
  today: Day;
}

/** The values that a visit takes from its service. */
export function visitValuesOf(service: Service) {
  return {
    title: service.title,
    room_id: service.room_id ?? null,
    category: service.category ?? null,
    vendor_id: service.vendor_id ?? null,
    assignee_id: service.assignee_id ?? null,
    scheduled_time: service.scheduled_time ?? null,
    price: service.price ?? null,
    checklist: service.checklist?.map(({ title }) => ({ title, done: false })) ?? null,
  };
}

export type VisitValues = ReturnType<typeof visitValuesOf>;

/** The dates that should have a work order by now and have none, earliest first. */
export function dueDates({ service, isRunning, leasedUntil, today }: Schedule, taken: Set<Day>) {
  if (!isRunning || !leasedUntil) return [];

  const horizon = earlier(addDays(today, VISIT_DAYS_AHEAD), leasedUntil);
  return datesBetween(service, service.visits_from, horizon).filter((date) => !taken.has(date));
}

/** Whether the visit for a date, perhaps moved to another day, is still to take place. */
export function isPlanned(schedule: Schedule, visitDate: Day, day: Day = visitDate): boolean {
  const { service, isRunning, leasedUntil, today } = schedule;
  const isLeased = leasedUntil !== null && day <= leasedUntil;
  return isRunning && isLeased && day >= today && fallsOn(service, visitDate);
}

/** Whether its service may still change a visit: nobody has begun, skipped, costed or erased it. */
export function followsService(visit: WorkOrder): boolean {
  if ('erased' in visit || visit.costed_on) return false;
  if (visit.checklist?.some(({ done }) => done)) return false;
  return visit.status === 'open' || visit.withdrawn === true;
}

/** The new values that a visit takes. A value that it never got from its service was set by hand, and stays. */
export function followedValues(
  visit: WorkOrder,
  given: VisitValues[],
  wanted: VisitValues,
): Partial<VisitValues> {
  const has = (name: keyof VisitValues, values: VisitValues) =>
    isDeepStrictEqual(visit[name] ?? null, values[name]);

  const names = (Object.keys(wanted) as (keyof VisitValues)[]).filter(
    (name) => !has(name, wanted) && given.some((values) => has(name, values)),
  );
  return Object.fromEntries(names.map((name) => [name, wanted[name]]));
}
