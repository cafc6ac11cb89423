import { sql } from 'kysely';
import type { NotificationRule } from '#platform/records';
import { colleaguesWho } from '#modules/administration';
import { ticketRecord } from '../records/ticket.js';
import { countWorkOrders, OPEN_WORK_ORDER } from '../records/work-order.js';

const IS_GIVEN_OUT = sql`${OPEN_WORK_ORDER}
  and (counted.vendor_id is not null or counted.assignee_id in ${colleaguesWho('work')})`;

/** A ticket is taken once it is started, or it or one of its work orders is assigned. */
export const IS_URGENT_AND_UNTAKEN = sql`status = 'open' and priority = 'urgent'
  and (assignee_id in ${colleaguesWho('write')}) is not true and ${countWorkOrders(IS_GIVEN_OUT)} = 0`;

export const urgentTicket: NotificationRule = {
  kind: 'urgent_ticket',
  type: ticketRecord,
  due: sql`due_date`,
  importance: () => sql`100`,
  isAboutWork: true,
  where: () => IS_URGENT_AND_UNTAKEN,
  message: () => 'Urgent ticket that nobody has taken',
};
