import type { Derive, Validate } from '#platform/define';
import { InvalidInput } from '#platform/errors';
import { displayIdOf } from '#platform/records';
import { checkAssignee } from '#modules/administration';
import { checkNoItemRepeats } from '../records/checklist.js';
import { ticketRecord } from '../records/ticket.js';
import type { WorkOrder } from '../records/work-order.js';
import { checkRoomIsInProperty } from '../shared/place.js';

/** A new work order takes its ticket's room and category, unless it is given others. */
export const deriveWorkOrder: Derive<WorkOrder> = async (work, given, before) => {
  const ticket = given.ticket_id ? await work.find(ticketRecord, given.ticket_id) : undefined;
  if (before || !ticket || ticket.state.property_id !== given.property_id) return {};

  const { room_id, category } = ticket.state;
  return { room_id: given.room_id ?? room_id, category: given.category ?? category };
};

export const validateWorkOrder: Validate<WorkOrder> = async (work, { state }, before) => {
  await checkRoomIsInProperty(work, state);
  await checkAssignee(work, 'work', state, before);

  const ticket = state.ticket_id ? await work.find(ticketRecord, state.ticket_id) : undefined;
  if (ticket && ticket.state.property_id !== state.property_id) {
    throw new InvalidInput({ ticket_id: `${displayIdOf(ticket)} is about another property` });
  }
  if (state.scheduled_time && !state.scheduled_date) {
    throw new InvalidInput({ scheduled_date: 'A time needs a date' });
  }
  checkNoItemRepeats(state);
};
