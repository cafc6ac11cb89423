import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { byColumn, RecordLink, RecordView } from '#platform/api';
import { action, checkTransition, defineResource, RecordCommand } from '#platform/define';
import { Conflict } from '#platform/errors';
import { Deletions, Requires, type UnitOfWork } from '#platform/eventing';
import { displayIdOf, reportingViewOf, Text, type LoadedRecord } from '#platform/records';
import { billRecord, voidBill } from '#modules/billing';
import { PropertySummary } from '#modules/portfolio';
import { assetRecord } from '../records/asset.js';
import { recordsWhere } from '../records/deletion.js';
import { DeliveryFields, deliveryRecord } from '../records/delivery.js';
import { orderNumberOf, procurementRecord, withReceived } from '../records/procurement.js';
import { stockMovementRecord, type StockMovement } from '../records/stock-movement.js';
import { reopenOrder } from './commands.js';

class DeliveryView extends RecordView(DeliveryFields) {
  @ApiProperty({ example: 'DEL-0001' }) delivery_number!: string;
  @ApiProperty({ title: 'Order' }) procurement!: RecordLink;
  @ApiProperty({ example: 'PO-0001', title: 'Order number' }) procurement_number!: string;
  @ApiProperty({ type: PropertySummary, nullable: true }) property!: PropertySummary | null;
  @ApiProperty({ type: RecordLink, nullable: true }) bill!: RecordLink | null;
}

@Requires('post')
class VoidDelivery extends RecordCommand {
  @Text('Reason', { required: true }) reason!: string;
}

/** A count sets the stock, so taking back what came before it changes nothing. */
async function warnIfCounted(work: UnitOfWork, { state }: LoadedRecord<StockMovement>) {
  const [count] = await recordsWhere(
    work,
    stockMovementRecord,
    sql`supply_id = ${state.supply_id} and kind = 'counted' and system_deleted_at is null
      and (date, number) > (${state.date}, ${state.number})`,
  );
  if (count)
    work.warn(
      `${displayIdOf(count)} counted that supply after this delivery, so its stock stays as counted`,
    );
}

/** Voids its bill, takes back its assets and its stock, and has the order expect them again. */
const voidAction = action(
  VoidDelivery,
  async (work, { id, reason }, deletions) => {
    const delivery = await work.load(deliveryRecord, { id });
    checkTransition(deliveryRecord.workflow, delivery, 'void');
    const { bill_id, procurement_id, lines: delivered } = delivery.state;

    if (bill_id) await voidBill(work, await work.load(billRecord, { id: bill_id }), reason);
    work.record(deliveryRecord, id, [
      { type: 'DeliveryVoided', data: { voided_on: work.today, reason } },
    ]);

    const isItsOwn = sql`delivery_id = ${id} and system_deleted_at is null`;
    const assets = await recordsWhere(work, assetRecord, isItsOwn);
    const movements = await recordsWhere(work, stockMovementRecord, isItsOwn);
    const disposed = assets.find(({ state }) => state.status === 'disposed');
    if (disposed)
      throw new Conflict(`${displayIdOf(disposed)} has been disposed of. Reinstate it first`);
    for (const movement of movements) await warnIfCounted(work, movement);
    for (const record of [...assets, ...movements]) await deletions.deleteWith(work, record, id);

    const { state } = await work.load(procurementRecord, { id: procurement_id });
    const data = { lines: withReceived(state.lines, delivered, -1) };
    const order = work.record(procurementRecord, procurement_id, [
      { type: 'ProcurementDeliveryVoided', data },
    ]);
    if (state.status === 'closed')
      work.warn(`${displayIdOf(order)} stays closed. Reopen it to receive these again`);
    else reopenOrder(work, order);
    return id;
  },
  { inject: [Deletions], preview: true },
);

export const deliveries = defineResource(deliveryRecord, {
  view: DeliveryView,
  displayIdField: 'delivery_number',
  select: (query) => query.select(orderNumberOf('deliveries').$notNull().as('procurement_number')),
  sorts: { date: byColumn('date'), amount: byColumn('amount'), status: byColumn('status') },
  alsoMatches: (pattern) => [
    sql`procurement_id in (select id from procurements where search like ${pattern})`,
  ],
  actions: { void: voidAction },
  reporting: [
    reportingViewOf(
      deliveryRecord,
      'What has arrived of orders. A void delivery counts for nothing',
    ),
  ],
});
