import { sql, type RawBuilder } from 'kysely';
import type { Day } from '#common/calendar';
import type { Cents } from '#common/money';
import { WORK_CATEGORIES, WORK_ORDER_STATUSES } from '#common/operations';
import { defineRecord, pastDay, type SealedRowOf } from '#platform/define';
import {
  CalendarDay,
  Choice,
  Flag,
  Money,
  NestedList,
  Notes,
  Reference,
  Status,
  Text,
  TimeOfDay,
  type Numbered,
  type OneOf,
} from '#platform/records';
import { AssigneeReference } from '#modules/administration';
import { billRecord, invoiceRecord } from '#modules/billing';
import { assetRecord } from '#modules/inventory';
import { RenovationReference, roomRecord } from '#modules/leasing';
import { contactRecord } from '#modules/people';
import { PropertyReference } from '#modules/portfolio';
import { checklistHistory } from './checklist.js';
import { inspectionItemRecord } from './inspection-item.js';
import { inspectionRecord } from './inspection.js';
import { serviceRecord } from './service.js';
import { ticketRecord } from './ticket.js';

export class ChecklistItem {
  @Text('Checklist item', { required: true }) title!: string;
  @Flag('Done', { default: false }) done!: boolean;
}

export class WorkOrderFields {
  @Text('Title', { required: true }) title!: string;
  @Notes('Description') description?: string | null;
  @PropertyReference({ parent: true }) property_id!: string;
  @Reference('Room', roomRecord) room_id?: string | null;
  @Reference('Ticket', ticketRecord) ticket_id?: string | null;

  @Choice('Category', WORK_CATEGORIES, { description: "Its ticket's, unless given" })
  category?: OneOf<typeof WORK_CATEGORIES> | null;

  @Reference('Vendor', contactRecord, { resource: 'vendors' }) vendor_id?: string | null;
  @AssigneeReference() assignee_id?: string | null;
  @CalendarDay('Date') scheduled_date?: Day | null;
  @TimeOfDay('Time') scheduled_time?: string | null;
  @NestedList('Checklist', ChecklistItem) checklist?: ChecklistItem[] | null;

  @Status(WORK_ORDER_STATUSES) status!: OneOf<typeof WORK_ORDER_STATUSES>;
  @CalendarDay('Completed on', { readOnly: true }) completed_on?: Day | null;
  @Notes('What was done', { readOnly: true }) completion_notes?: string | null;
  @Text('Reason', { readOnly: true }) reason?: string | null;

  @Reference('Service', serviceRecord, { readOnly: true }) service_id?: string | null;

  @CalendarDay('Visit date', {
    readOnly: true,
    description: 'The date of its service that it is for. Moving the visit does not change it',
  })
  visit_date?: Day | null;

  @Money('Price', { readOnly: true }) price?: Cents | null;

  @Flag('Withdrawn', { readOnly: true, description: 'Cancelled by its service, not by a person' })
  withdrawn?: boolean | null;

  @CalendarDay('Costed on', { readOnly: true }) costed_on?: Day | null;
  @Money('Cost', { readOnly: true }) cost?: Cents | null;
  @Money("Tenant's share", { readOnly: true }) tenant_share?: Cents | null;
  @Money("Landlord's share", { readOnly: true }) landlord_share?: Cents | null;
  @Reference('Bill', billRecord, { readOnly: true }) bill_id?: string | null;
  @Reference('Invoice', invoiceRecord, { readOnly: true }) invoice_id?: string | null;

  @Reference('Asset', assetRecord) asset_id?: string | null;
  @RenovationReference() renovation_id?: string | null;

  @Reference('Inspection', inspectionRecord, {
    readOnly: true,
    description: "Without an item, this is the move-out's turnover",
  })
  inspection_id?: string | null;

  @Reference('Inspection item', inspectionItemRecord, { readOnly: true })
  inspection_item_id?: string | null;
}

export type WorkOrder = WorkOrderFields & Numbered;

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    maintenance: SealedRowOf<WorkOrderFields>;
  }
}

export const OPEN_WORK_ORDER = sql`status in ('open', 'in_progress')`;

export const IS_TURNOVER = sql`inspection_id is not null and inspection_item_id is null`;

/** The day on which a service's visit takes place, also if its scheduled date has been cleared. */
export const VISIT_DAY = sql<Day>`coalesce(scheduled_date, visit_date)`;

/** How many of the work orders of a row of `tickets` meet a condition. */
export const countWorkOrders = (condition: RawBuilder<unknown>) => sql<number>`(
  select count(*)::integer from maintenance as counted
  where counted.ticket_id = tickets.id and counted.system_deleted_at is null and ${condition})`;

/** A job for a vendor or a colleague. */
export const workOrderRecord = defineRecord({
  name: 'work-order',
  table: 'maintenance',
  noun: { one: 'work order', many: 'work orders' },
  displayPrefix: 'WO',
  fields: WorkOrderFields,
  deletable: true,
  sealed: {
    title: 'Erased work order',
    description: null,
    checklist: null,
    completion_notes: null,
    reason: null,
  },
  label: (order) => order.title,
  searchable: ({ title, description, category }) => [title, description, category],
  otherEvents: ['WorkOrderCosted', 'WorkOrderShareReduced', 'WorkOrderCostVoided'],
  wording: {
    withDisplayId: true,
    preposition: 'at',
    events: {
      WorkOrderShareReduced: "reduced the tenant's share of",
      WorkOrderCostVoided: 'voided the cost of',
    },
  },
  assignment: { field: 'assignee_id', origins: ['ticket_id', 'inspection_item_id'] },
  historyFields: { checklist: checklistHistory },
  workflow: {
    initial: 'open',
    lockedIn: ['done', 'cancelled'],
    transitions: {
      start: { from: ['open'], to: 'in_progress', event: 'WorkOrderStarted', permission: 'work' },
      complete: {
        from: ['open', 'in_progress'],
        to: 'done',
        event: 'WorkOrderCompleted',
        permission: 'work',
        input: { completed_on: 'optional', completion_notes: 'optional' },
        decide: (work, _, given) => ({
          completed_on: pastDay(
            work,
            given,
            'completed_on',
            'Work cannot be completed on a day to come',
          ),
        }),
      },
      cancel: {
        from: ['open', 'in_progress'],
        to: 'cancelled',
        event: 'WorkOrderCancelled',
        input: { reason: 'optional' },
      },
      reopen: {
        from: ['done', 'cancelled'],
        to: 'open',
        event: 'WorkOrderReopened',
        clears: ['completed_on', 'completion_notes', 'reason', 'withdrawn'],
      },
      withdraw: { from: ['open'], to: 'cancelled', event: 'WorkOrderWithdrawn', internal: true },
      reinstate: { from: ['cancelled'], to: 'open', event: 'WorkOrderReinstated', internal: true },
    },
  },
});
