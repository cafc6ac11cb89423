import { addDays, dayInSingapore } from '#common/calendar';
import { DAYS_UNTIL_DUE } from '#common/operations';
import type { Derive, Validate } from '#platform/define';
import { Conflict, InvalidInput } from '#platform/errors';
import { displayIdOf } from '#platform/records';
import { checkAssignee } from '#modules/administration';
import { checkRoomIsInProperty, tenancyRecord } from '#modules/leasing';
import type { Ticket } from '../records/ticket.js';

/** The due date follows the priority, counted from the day of the report, until somebody sets it. */
export const deriveTicket: Derive<Ticket> = async (work, given, before) => {
  const ticket = { ...before?.state, ...given };
  const loggedOn = before ? dayInSingapore(new Date(before.created.at)) : work.today;
  const usualDueDate = ({ priority = 'normal' }: Partial<Ticket>) =>
    addDays(loggedOn, DAYS_UNTIL_DUE[priority]);

  const wasUsual = before && before.state.due_date === usualDueDate(before.state);
  const follows = !ticket.due_date || (wasUsual && given.priority && !given.due_date);
  const tenancy = given.tenancy_id ? await work.find(tenancyRecord, given.tenancy_id) : undefined;

  return {
    ...(follows && { due_date: usualDueDate(ticket) }),
    ...(!before && tenancy && !ticket.room_id && { room_id: tenancy.state.room_id }),
  };
};

export const validateTicket: Validate<Ticket> = async (work, { id, state }, before) => {
  await checkRoomIsInProperty(work, state);
  await checkAssignee(work, 'write', state, before);

  const tenancy = state.tenancy_id ? await work.find(tenancyRecord, state.tenancy_id) : undefined;
  if (tenancy && tenancy.state.property_id !== state.property_id) {
    throw new InvalidInput({ tenancy_id: `${displayIdOf(tenancy)} is in another property` });
  }
  if (!before || before.property_id === state.property_id) return;

  const order = await work.db
    .selectFrom('maintenance')
    .select('display_id')
    .where('ticket_id', '=', id)
    .where('system_deleted_at', 'is', null)
    .executeTakeFirst();
  if (order) {
    const message = `The property cannot change while the ticket has the work order ${order.display_id}. Delete that first, and make it again afterwards`;
    throw new Conflict(message, { property_id: message });
  }
};
