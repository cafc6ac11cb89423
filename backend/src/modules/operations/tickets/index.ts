import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { PRIORITIES, TICKET_CATEGORIES, TICKET_STATUSES } from '#common/operations';
import {
  byColumn,
  byText,
  choiceFilter,
  idFilter,
  RecordLink,
  RecordView,
  selectLink,
} from '#platform/api';
import { defineResource } from '#platform/define';
import { reportingViewOf } from '#platform/records';
import { Colleague } from '#modules/administration';
import { PhotoSummary, photoSummaryOf } from '#modules/documents';
import { RoomSummary, TenancySummary } from '#modules/leasing';
import { byPropertyName, PropertySummary } from '#modules/portfolio';
import { OPEN_TICKET, TicketFields, ticketRecord } from '../records/ticket.js';
import { countWorkOrders, OPEN_WORK_ORDER } from '../records/work-order.js';
import { byAssigneeName, byOption, openFirst, placeMatches, workFilters } from '../shared/views.js';
import { moveWork } from './move-work.js';
import { deriveTicket, validateTicket } from './rules.js';

class TicketView extends RecordView(TicketFields) {
  @ApiProperty({ example: 'TK-0001' }) ticket_number!: string;
  @ApiProperty() property!: PropertySummary;
  @ApiProperty({ type: RoomSummary, nullable: true }) room!: RoomSummary | null;
  @ApiProperty({ type: TenancySummary, nullable: true }) tenancy!: TenancySummary | null;
  @ApiProperty({ type: Colleague, nullable: true }) assignee!: Colleague | null;
  @ApiProperty({
    type: RecordLink,
    nullable: true,
    title: 'Reported by',
    description: 'The tenant who reported it in the portal',
  })
  reporter!: RecordLink | null;
  @ApiProperty({ type: 'integer' }) open_work_orders!: number;
  @ApiProperty({ type: 'integer' }) done_work_orders!: number;
  @ApiProperty() photos!: PhotoSummary;
  @ApiProperty({ description: 'Its text is gone for good' }) erased!: boolean;
}

const byPriority = byOption('priority', PRIORITIES);

export const tickets = defineResource(ticketRecord, {
  view: TicketView,
  displayIdField: 'ticket_number',
  select: (query) =>
    query.select([
      'erased',
      selectLink<RecordLink | null>('contacts', 'tickets.system_created_by').as('reporter'),
      photoSummaryOf('tickets.id').as('photos'),
      countWorkOrders(OPEN_WORK_ORDER).as('open_work_orders'),
      countWorkOrders(sql`status = 'done'`).as('done_work_orders'),
    ]),
  related: async (db, id) => {
    const orders = db.selectFrom('maintenance').select('id').where('ticket_id', '=', id);
    return (await orders.execute()).map((order) => order.id);
  },
  sorts: {
    open_first: (today) =>
      openFirst(OPEN_TICKET, sql`due_date - ${today}::date + ${byPriority()} / 10::float8`),
    title: byText('title'),
    category: byColumn('category'),
    priority: byPriority,
    status: byOption('status', TICKET_STATUSES),
    due_date: byColumn('due_date'),
    resolved_on: byColumn('resolved_on'),
    property_name: byPropertyName,
    assignee_name: byAssigneeName,
  },
  filters: {
    ...workFilters('due_date', OPEN_TICKET),
    category: choiceFilter('category', TICKET_CATEGORIES),
    priority: choiceFilter('priority', PRIORITIES),
    tenant_id: {
      ...idFilter('tenant_id'),
      where: (ids) => sql`tenancy_id in (
        select tenancy_id from tenancy_tenants where tenant_id = any(${ids}) and deleted_with is null)`,
    },
  },
  alsoMatches: placeMatches,
  derive: deriveTicket,
  validate: validateTicket,
  cascade: moveWork,
  reporting: [reportingViewOf(ticketRecord, 'What tenants and staff have reported or asked for')],
});
