import { formatDay, type Day } from '#common/calendar';
import { action, checkNotLocked, RecordCommand } from '#platform/define';
import { Conflict, InvalidInput } from '#platform/errors';
import { Requires, type UnitOfWork } from '#platform/eventing';
import { CalendarDay, displayIdOf, givenValues, PickFields, UuidList } from '#platform/records';
import { propertyRecord } from '#modules/portfolio';
import { maintenance } from '../maintenance/index.js';
import { ServiceFields, serviceRecord } from '../records/service.js';
import { workOrderRecord } from '../records/work-order.js';
import { isPlanned } from './plan.js';
import { validateService } from './rules.js';
import { scheduleOf } from './schedule.js';
import { createVisit } from './visits.js';

const SharedFields = PickFields(ServiceFields, [
  'title',
  'category',
  'every',
  'unit',
  'first_date',
  'last_date',
  'scheduled_time',
  'vendor_id',
  'assignee_id',
  'price',
  'checklist',
]);

@Requires('write')
export class BulkCreateServices extends SharedFields {
  @UuidList('Properties', { required: 'Choose at least one property' }) property_ids!: string[];
}

export const bulkCreate = action(
  BulkCreateServices,
  async (work, command) => {
    const shared = { ...givenValues(SharedFields, command), visits_from: work.today };
    await work.prefetch(command.property_ids);

    const ids: string[] = [];
    for (const property_id of command.property_ids) {
      await work.referenced(propertyRecord, 'property_ids', property_id);
      const service = await work.create(serviceRecord, {
        type: 'ServiceCreated',
        data: { ...shared, property_id, status: 'active' },
      });
      await validateService(work, service);
      ids.push(service.id);
    }
    return ids;
  },
  { path: 'bulk', createsMany: 'One service for each property' },
);

export class SkipVisit extends RecordCommand {
  @CalendarDay('Visit date', { required: true }) visit_date!: Day;
}

export class MoveVisit extends SkipVisit {
  @CalendarDay('New date', { required: true }) scheduled_date!: Day;
}

/** The work order of one of a service's dates. For a later date, it is made ahead of its time. */
async function visitOn(work: UnitOfWork, { id, visit_date }: SkipVisit, verb: string) {
  const service = await work.load(serviceRecord, { id });
  const existing = await work.db
    .selectFrom('maintenance')
    .select('id')
    .where('service_id', '=', id)
    .where('visit_date', '=', visit_date)
    .executeTakeFirst();

  if (existing) {
    const visit = await work.load(workOrderRecord, existing);
    checkNotLocked(workOrderRecord.workflow, visit, verb);
    return visit;
  }

  const schedule = await scheduleOf(work, service);
  if (!schedule.isRunning) throw new Conflict(`${displayIdOf(service)} is paused`);
  if (isPlanned(schedule, visit_date)) return createVisit(work, service, visit_date);

  throw new InvalidInput({
    visit_date: `${displayIdOf(service)} has no visit on ${formatDay(visit_date)}`,
  });
}

export const skip = action(
  SkipVisit,
  async (work, command) => {
    const { id } = await visitOn(work, command, 'skip');
    const data = { reason: 'Skipped' };
    return work.record(workOrderRecord, id, [{ type: 'WorkOrderCancelled', data }]).id;
  },
  { answer: maintenance },
);

export const move = action(
  MoveVisit,
  async (work, command) => {
    const { id, state } = await visitOn(work, command, 'move');
    const data = { scheduled_date: command.scheduled_date };
    if (state.scheduled_date === data.scheduled_date) return id;

    return work.record(workOrderRecord, id, [{ type: 'WorkOrderCorrected', data }]).id;
  },
  { answer: maintenance },
);
