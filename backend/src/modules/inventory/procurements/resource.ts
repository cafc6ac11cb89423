import { ApiProperty, OmitType } from '@nestjs/swagger';
import { sql } from 'kysely';
import { AWAITING_DELIVERY, PROCUREMENT_STATUSES } from '#common/inventory';
import { byColumn, flagFilter, idFilter, RecordLink, RecordView } from '#platform/api';
import { defineResource } from '#platform/define';
import { ViewFields, type NotificationRule } from '#platform/records';
import { contactMatches, Dollars } from '#modules/billing';
import { personalRecords } from '#modules/documents';
import { exportColumnRules } from '#modules/exports';
import { RoomSummary } from '#modules/leasing';
import { ContactSummary } from '#modules/people';
import { byPropertyName, propertyMatches, PropertySummary } from '#modules/portfolio';
import { OrderLine, ProcurementFields, procurementRecord } from '../records/procurement.js';
import { ordersSupply } from '../supplies/levels.js';
import { billFollowsDelivery, reopenAction, setRenovationAction } from './commands.js';
import { receiveAction } from './receive.js';
import { orderViews } from './reporting.js';
import {
  checkOnApproval,
  deriveOrder,
  orderDeletionRules,
  validateOrder,
  vendorErasureRule,
} from './rules.js';

class OrderLineView extends OmitType(ViewFields(OrderLine), ['received']) {
  @ApiProperty({ type: 'integer', description: 'Counted from 1' }) line!: number;
  @ApiProperty({ type: 'integer' }) received!: number;
  @Dollars('Its quantity at its price') amount!: number;
}

export class ProcurementView extends RecordView(ProcurementFields) {
  @ApiProperty({ example: 'PO-0001' }) procurement_number!: string;
  @ApiProperty({ type: [OrderLineView], title: 'Lines' }) declare lines: OrderLineView[];
  @ApiProperty() vendor!: ContactSummary;
  @ApiProperty({ type: PropertySummary, nullable: true }) property!: PropertySummary | null;
  @ApiProperty({ type: RecordLink, nullable: true }) renovation!: RecordLink | null;
  @ApiProperty({ type: [RoomSummary], description: 'Those that its lines name' })
  rooms!: RoomSummary[];
  @Dollars() total!: number;
  @Dollars("What has arrived, at the order's prices") received_total!: number;
  @Dollars('What is approved, and still to come') committed!: number;
}

const IS_AWAITED = sql`(status = any(${AWAITING_DELIVERY}))`;

const deliveryOverdue: NotificationRule = {
  kind: 'delivery_overdue',
  type: procurementRecord,
  due: sql`expected_date`,
  reason: sql`display_id || ', from ' || (select coalesce(company_name, label) from contacts where id = vendor_id)`,
  importance: () => sql`40`,
  where: (today) => sql`${IS_AWAITED} and expected_date < ${today}`,
  message: (due) => `Delivery was due on ${due}`,
};

export const procurements = defineResource(procurementRecord, {
  view: ProcurementView,
  displayIdField: 'procurement_number',
  select: (query) =>
    query.select([
      'total',
      'received_total',
      'committed',
      RoomSummary.selectAll(sql`procurements.room_ids`).as('rooms'),
    ]),
  sorts: {
    status: () => sql`array_position(${PROCUREMENT_STATUSES}::text[], status)`,
    approved_on: byColumn('approved_on'),
    expected_date: byColumn('expected_date'),
    total: byColumn('total'),
    committed: byColumn('committed'),
    property_name: byPropertyName,
    vendor_name: () => sql`(select lower(label) from contacts where contacts.id = vendor_id)`,
  },
  filters: {
    is_awaited: flagFilter(() => IS_AWAITED),
    supply_id: {
      ...idFilter('supply_id'),
      where: (ids) =>
        sql`(${sql.join([...ids.map((id) => ordersSupply(sql`lower(${id})`)), sql`false`], sql` or `)})`,
    },
  },
  alsoMatches: (pattern) => [propertyMatches(pattern), contactMatches('vendor_id', pattern)],

  derive: deriveOrder,
  validate: validateOrder,
  actions: { receive: receiveAction, reopen: reopenAction, setRenovation: setRenovationAction },
  changeHandlers: [checkOnApproval, billFollowsDelivery],
  deletionRules: orderDeletionRules,
  erasureRules: [vendorErasureRule],
  notifications: [deliveryOverdue],
  extensions: [
    exportColumnRules.extend({ listed: ['quantity'] }),
    personalRecords.extend(sql`
      select id, vendor_id from procurements union all
      select deliveries.id, vendor_id from deliveries join procurements on procurements.id = procurement_id`),
  ],
  reporting: orderViews,
});
