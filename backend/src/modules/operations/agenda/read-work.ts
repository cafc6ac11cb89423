import { sql } from 'kysely';
import { viewsFor } from '#platform/api';
import type { Caller } from '#platform/auth';
import { lookUpRecords, seesOnlyOwn, type RecordTypes } from '#platform/records';
import { anyOf, type Db } from '#platform/storage';
import { Colleague } from '#modules/administration';
import { RoomSummary } from '#modules/leasing';
import { PropertySummary } from '#modules/portfolio';
import { inspections } from '../inspections/resources.js';
import { maintenance } from '../maintenance/index.js';
import { countWorkOrders, OPEN_WORK_ORDER } from '../records/work-order.js';
import { tasks } from '../tasks/index.js';
import { tickets } from '../tickets/index.js';
import type { OpenWork } from './views.js';

const RESOURCES = { tasks, tickets, maintenance, inspections };

type WorkRow = Omit<OpenWork, 'subject' | 'available_actions'> & { subject_id: string | null };

/** The tasks, tickets, work orders and inspections among some ids. */
export async function readWork(
  db: Db,
  types: RecordTypes,
  caller: Caller,
  ids: string[],
): Promise<OpenWork[]> {
  if (ids.length === 0) return [];

  const shared = sql`resource, id, version, display_id, label as title, status, property_id, room_id, assignee_id`;
  const { rows } = await sql<WorkRow>`
    select resource, id, version, display_id, title, status, due_date, time, priority, subject_id,
      open_work_orders, done_work_orders,
      ${PropertySummary.select('work.property_id')} as property,
      ${RoomSummary.select('work.room_id')} as room,
      ${Colleague.select('work.assignee_id')} as assignee,
      (select label from contacts where contacts.id = vendor_id) as vendor_name
    from (
      select ${shared}, due_date, null::text as time, null::text as priority, null::uuid as vendor_id,
        case when entity_type not in ('property', 'room') then entity_id end as subject_id,
        0 as open_work_orders, 0 as done_work_orders
      from tasks
      union all
      select ${shared}, due_date, null, priority, null, null,
        ${countWorkOrders(OPEN_WORK_ORDER)}, ${countWorkOrders(sql`status = 'done'`)}
      from tickets
      union all
      select ${shared}, scheduled_date, scheduled_time,
        (select priority from tickets where tickets.id = ticket_id and system_deleted_at is null),
        vendor_id, null, 0, 0
      from maintenance
      union all
      select ${shared}, date, null, null, null, null, 0, 0 from inspections
    ) as work where id = ${anyOf(ids)}`.execute(db);

  const subjectIds = rows.flatMap(({ subject_id }) => subject_id ?? []);
  const subjects =
    subjectIds.length > 0 && !seesOnlyOwn(caller)
      ? await lookUpRecords(db, types, subjectIds, caller.role)
      : undefined;

  return rows.map(({ subject_id, ...row }) => {
    const available_actions = RESOURCES[row.resource].actionsFrom?.(row.status, caller.role) ?? [];
    const work = { ...row, available_actions };
    if (seesOnlyOwn(caller)) {
      const [cut] = viewsFor(RESOURCES[row.resource], [work], caller);
      return { ...work, ...cut, vendor_name: null, subject: null };
    }

    const subject = subjects?.get(subject_id ?? '');
    if (!subject || subject.system_deleted_at) return { ...work, subject: null };

    const { byDisplayId } = types.named(subject.type).wording ?? {};
    return { ...work, subject: byDisplayId ? subject.display_id : subject.label };
  });
}
