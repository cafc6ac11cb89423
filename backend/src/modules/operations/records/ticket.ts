import { sql } from 'kysely';
import type { Day } from '#common/calendar';
import { PRIORITIES, TICKET_CATEGORIES, TICKET_STATUSES, type Priority } from '#common/operations';
import { defineRecord, type SealedRowOf } from '#platform/define';
import {
  CalendarDay,
  Choice,
  Flag,
  Notes,
  Reference,
  Status,
  storedValues,
  Text,
  type Numbered,
  type OneOf,
} from '#platform/records';
import { AssigneeReference } from '#modules/administration';
import { roomRecord, tenancyRecord } from '#modules/leasing';
import { PropertyReference } from '#modules/portfolio';

export class TicketFields {
  @Text('Title', { required: true }) title!: string;
  @Notes('Description') description?: string | null;
  @PropertyReference({ parent: true, fixed: false }) property_id!: string;
  @Reference('Room', roomRecord) room_id?: string | null;
  @Reference('Tenancy', tenancyRecord) tenancy_id?: string | null;

  @Choice('Category', TICKET_CATEGORIES, { default: 'other' })
  category!: OneOf<typeof TICKET_CATEGORIES>;

  @Choice('Priority', PRIORITIES, { default: 'normal' }) priority!: Priority;

  @CalendarDay('Due date', { description: 'Unless given, in 1, 3, 7 or 14 days, by its priority' })
  due_date?: Day | null;

  @AssigneeReference() assignee_id?: string | null;

  @Flag('May enter the room', { default: false, description: 'Also when the tenant is out' })
  may_enter!: boolean;

  @Status(TICKET_STATUSES) status!: OneOf<typeof TICKET_STATUSES>;
  @Text('Waiting for', { readOnly: true }) waiting_reason?: string | null;
  @Notes('Resolution', { readOnly: true }) resolution_notes?: string | null;
  @CalendarDay('Resolved on', { readOnly: true }) resolved_on?: Day | null;

  @Flag('Visible to tenant', {
    default: true,
    description: "Its tenancy's portal shows its title, its status and its shared comments",
  })
  visible_to_tenant!: boolean;
}

export type Ticket = TicketFields & Numbered;

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    tickets: SealedRowOf<TicketFields>;
  }
}

export const OPEN_TICKET = sql`status in ('open', 'in_progress', 'waiting')`;

/** What somebody reports or asks for. The work that it takes is in its work orders. */
export const ticketRecord = defineRecord({
  name: 'ticket',
  table: 'tickets',
  displayPrefix: 'TK',
  fields: TicketFields,
  deletable: true,
  sealed: {
    title: 'Erased ticket',
    description: null,
    waiting_reason: null,
    resolution_notes: null,
  },
  // A ticket from before the portal has no such flag, and was not written for a tenant to read.
  row: (ticket) => ({
    ...storedValues(TicketFields, ticket),
    visible_to_tenant: Boolean(ticket.visible_to_tenant),
  }),
  label: (ticket) => ticket.title,
  searchable: ({ title, description, category }) => [title, description, category],
  wording: { preposition: 'at', events: { TicketCreated: 'logged' } },
  workflow: {
    initial: 'open',
    transitions: {
      start: {
        from: ['open', 'waiting'],
        to: 'in_progress',
        event: 'TicketStarted',
        clears: ['waiting_reason'],
      },
      resolve: {
        from: ['open', 'in_progress', 'waiting'],
        to: 'resolved',
        event: 'TicketResolved',
        input: { resolution_notes: 'optional' },
        clears: ['waiting_reason'],
        decide: (work) => ({ resolved_on: work.today }),
      },
      wait: {
        from: ['open', 'in_progress'],
        to: 'waiting',
        event: 'TicketPaused',
        input: { waiting_reason: 'optional' },
      },
      reopen: {
        from: ['resolved'],
        to: 'open',
        event: 'TicketReopened',
        clears: ['resolution_notes', 'resolved_on'],
      },
    },
  },
});
