import type { Cascade } from '#platform/define';
import { displayIdOf } from '#platform/records';
import { taskRecord } from '../records/task.js';
import type { Ticket } from '../records/ticket.js';
import { workOrderRecord } from '../records/work-order.js';

const idsOf = (rows: { id: string }[]) => rows.map(({ id }) => id);

/**
 * When a ticket's place is corrected, its unfinished work follows, so that nobody is sent to the
 * wrong door. A work order that was given another room than the ticket's stays there.
 */
export const moveWork: Cascade<Ticket> = async (work, { id, state }, before) => {
  const { property_id, room_id = null } = state;
  const formerRoomId = before.room_id ?? null;
  if (property_id === before.property_id && room_id === formerRoomId) return;

  const orders = await work.db
    .selectFrom('maintenance')
    .select('id')
    .where('ticket_id', '=', id)
    .where('room_id', 'is not distinct from', formerRoomId)
    .where('status', '!=', 'cancelled')
    .where('system_deleted_at', 'is', null)
    .orderBy('number')
    .execute();
  for (const order of await work.findAll(workOrderRecord, idsOf(orders))) {
    if (order.state.status === 'done') {
      work.warn(`${displayIdOf(order)} is done, so it keeps its room`);
      continue;
    }
    work.record(workOrderRecord, order.id, [{ type: 'WorkOrderCorrected', data: { room_id } }]);
    work.warn(`${displayIdOf(order)} has moved with the ticket. Tell whoever is doing it`);
  }

  const tasks = await work.db
    .selectFrom('tasks')
    .select('id')
    .where('entity_id', '=', id)
    .where('system_deleted_at', 'is', null)
    .execute();
  for (const task of await work.findAll(taskRecord, idsOf(tasks))) {
    work.record(taskRecord, task.id, [{ type: 'TaskCorrected', data: { property_id, room_id } }]);
  }
};
