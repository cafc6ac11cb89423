import type { WorkOrder } from '../../../api/generated/types';
import { joinNonEmpty } from '../../../ui/format';
import { addressOf, placeOf } from '../shared/place';
import { formatWhen } from '../shared/when';

/** Whether whoever comes may let themselves in. Only a ticket records that a tenant has agreed. */
export function accessOf({ room, ticket }: Pick<WorkOrder, 'room' | 'ticket'>): string | null {
  if (ticket?.may_enter) return 'You may enter if the tenant is out.';
  return room && ticket ? 'Do not enter the room unless the tenant lets you in.' : null;
}

/**
 * A vendor's job as plain text: what, where, when, access and the checklist. The description of a
 * ticket's job is left out, since it is often the tenant's own words, with their name or number.
 */
export function jobMessage(order: WorkOrder, operatorName: string | null): string {
  const access = accessOf(order);
  const toDo = order.checklist?.flatMap(({ title, done }) => (done ? [] : `- ${title}`)) ?? [];

  return joinNonEmpty(
    '\n\n',
    `Job ${order.work_order_number}: ${order.title}`,
    order.ticket_id ? null : order.description,
    joinNonEmpty(
      '\n',
      `Where: ${joinNonEmpty(', ', placeOf(order), addressOf(order.property))}`,
      `When: ${formatWhen(order.scheduled_date, order.scheduled_time) ?? 'Please suggest a time'}`,
      access && `Access: ${access}`,
    ),
    toDo.length > 0 ? ['Checklist:', ...toDo].join('\n') : null,
    `Please confirm, and quote ${order.work_order_number} on your invoice.`,
    operatorName ? `Thank you,\n${operatorName}` : 'Thank you.',
  );
}
