import { dayInSingapore } from '../../../../../common/calendar';
import { isOpen } from '../../../../../common/operations';
import { counted } from '../../../../../common/terms';
import type { Ticket } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import type { TableLayout } from '../../../ui/table/table';
import { TwoLines } from '../../../ui/TwoLines';
import { DueBadge, PriorityBadge, StatusBadge } from '../shared/badges';
import { NextStepButton } from '../shared/NextStepButton';
import { placeOf } from '../shared/place';
import { BadgeRow, PhotoAndNextStep, WorkTitle } from '../shared/row-parts';

const { column } = viewFields('tickets');

/** What the ticket is waiting for, or how far its work orders have come. */
export function progressOf(ticket: Ticket): string | null {
  if (ticket.status === 'waiting' && ticket.waiting_reason) return `For: ${ticket.waiting_reason}`;
  if (ticket.open_work_orders > 0) return counted(ticket.open_work_orders, 'open work order');
  return isOpen(ticket.status) && ticket.done_work_orders > 0 ? 'Work done' : null;
}

/** For a small space: a priority shows only if it is pressing, and neither shows once resolved. */
export function UrgencyBadges({ ticket }: { ticket: Ticket }) {
  const { status, priority, due_date } = ticket;
  if (!isOpen(status)) return null;
  return (
    <>
      {['urgent', 'high'].includes(priority) && <PriorityBadge priority={priority} />}
      <span>
        {due_date && due_date > dayInSingapore() && 'Due: '}
        <DueBadge day={due_date} />
      </span>
    </>
  );
}

const nextStep = (ticket: Ticket) => <NextStepButton resource="tickets" record={ticket} />;

export const TICKET_TABLE: TableLayout<Ticket> = {
  columns: [
    column('title', {
      label: 'Ticket',
      render: (row) => (
        <WorkTitle
          resource="tickets"
          record={row}
          below={`${row.ticket_number} · ${placeOf(row)}`}
        />
      ),
    }),
    column('category'),
    column('priority', { render: ({ priority }) => <PriorityBadge priority={priority} /> }),
    column('due_date', {
      label: 'Due',
      render: (row) => <DueBadge day={row.due_date} status={row.status} />,
    }),
    { label: 'Assignee', sortBy: 'assignee_name', render: ({ assignee }) => assignee?.name },
    column('status', {
      sortBy: 'open_first',
      render: (row) => (
        <TwoLines below={progressOf(row)}>
          <StatusBadge status={row.status} />
        </TwoLines>
      ),
    }),
    { label: 'Next Step', align: 'right', render: nextStep },
  ],
  summary: (row) => ({
    title: row.title,
    details: [placeOf(row), row.assignee?.name, progressOf(row)],
    below: (
      <BadgeRow>
        <StatusBadge status={row.status} />
        <UrgencyBadges ticket={row} />
      </BadgeRow>
    ),
    aside: <PhotoAndNextStep resource="tickets" record={row} />,
  }),
};
