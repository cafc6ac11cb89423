import { ApiProperty, PickType } from '@nestjs/swagger';
import { expressionBuilder, sql } from 'kysely';
import { jsonObjectFrom } from 'kysely/helpers/postgres';
import { RecordLink, RecordView } from '#platform/api';
import type { Tables } from '#platform/storage';
import { Colleague } from '#modules/administration';
import { PhotoSummary } from '#modules/documents';
import { RoomSummary } from '#modules/leasing';
import { ContactSummary } from '#modules/people';
import { PropertySummary } from '#modules/portfolio';
import { TicketFields } from '../records/ticket.js';
import { countWorkOrders, OPEN_WORK_ORDER, WorkOrderFields } from '../records/work-order.js';

const TICKET_FIELDS = ['id', 'title', 'status', 'priority', 'may_enter', 'tenancy_id'] as const;

/** A ticket as its work orders show it. */
class TicketSummary extends PickType(RecordView(TicketFields), TICKET_FIELDS) {
  @ApiProperty({ example: 'TK-0001' }) ticket_number!: string;
  @ApiProperty({ type: 'integer' }) open_work_orders!: number;

  static select(idColumn: string) {
    const summary = expressionBuilder<Tables>()
      .selectFrom('tickets')
      .select([...TICKET_FIELDS, 'display_id as ticket_number'])
      .select(countWorkOrders(OPEN_WORK_ORDER).as('open_work_orders'))
      .where('tickets.id', '=', sql.ref<string>(idColumn))
      .where('tickets.system_deleted_at', 'is', null);
    return jsonObjectFrom(summary);
  }
}

export class WorkOrderView extends RecordView(WorkOrderFields) {
  @ApiProperty({ example: 'WO-0001' }) work_order_number!: string;
  @ApiProperty() property!: PropertySummary;
  @ApiProperty({ type: RoomSummary, nullable: true }) room!: RoomSummary | null;
  @ApiProperty({ type: TicketSummary, nullable: true }) ticket!: TicketSummary | null;
  @ApiProperty({ type: RecordLink, nullable: true }) service!: RecordLink | null;
  @ApiProperty({ type: RecordLink, nullable: true }) asset!: RecordLink | null;
  @ApiProperty({ type: RecordLink, nullable: true }) renovation!: RecordLink | null;
  @ApiProperty({ type: ContactSummary, nullable: true }) vendor!: ContactSummary | null;
  @ApiProperty({ type: Colleague, nullable: true }) assignee!: Colleague | null;
  @ApiProperty({ type: RecordLink, nullable: true }) bill!: RecordLink | null;
  @ApiProperty({ type: RecordLink, nullable: true }) invoice!: RecordLink | null;
  @ApiProperty({ type: RecordLink, nullable: true }) inspection!: RecordLink | null;
  @ApiProperty({ description: "Its own, and its ticket's or its inspection item's" })
  photos!: PhotoSummary;
  @ApiProperty({ description: 'Its text is gone for good' }) erased!: boolean;
}
