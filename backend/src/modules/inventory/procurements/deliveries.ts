import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { byColumn, RecordLink, RecordView } from '#platform/api';
import { action, checkTransition, defineResource, RecordCommand } from '#platform/define';
import { Conflict } from '#platform/errors';
import { Deletions, Requires, type UnitOfWork } from '#platform/eventing';
import {
  displayIdOf,
  idsOf,
  reportingViewOf,
  Text,
  type Numbered,
  type RecordType,
} from '#platform/records';
import { billRecord, voidBill } from '#modules/billing';
import { PropertySummary } from '#modules/portfolio';
import { assetRecord } from '../records/asset.js';
import { DeliveryFields, deliveryRecord } from '../records/delivery.js';
import { procurementRecord, withReceived } from '../records/procurement.js';
import { stockMovementRecord } from '../records/stock-movement.js';
import { reopenOrder } from './commands.js';

class DeliveryView extends RecordView(DeliveryFields) {
  @ApiProperty({ example: 'DEL-0001' }) delivery_number!: string;
  @ApiProperty({ title: 'Order' }) procurement!: RecordLink;
  @ApiProperty({ type: PropertySummary, nullable: true }) property!: PropertySummary | null;
  @ApiProperty({ type: RecordLink, nullable: true }) bill!: RecordLink | null;
}

@Requires('post')
class VoidDelivery extends RecordCommand {
  @Text('Reason', { required: true }) reason!: string;
}

async function broughtBy<State extends Numbered>(
  work: UnitOfWork,
  type: RecordType<State>,
  deliveryId: string,
) {
  const { rows } = await sql<{ id: string }>`
    select id from ${sql.table(type.table)}
    where delivery_id = ${deliveryId} and system_deleted_at is null order by number`.execute(
    work.db,
  );
  return work.findAll(type, idsOf(rows));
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

    const assets = await broughtBy(work, assetRecord, id);
    const disposed = assets.find(({ state }) => state.status === 'disposed');
    if (disposed)
      throw new Conflict(`${displayIdOf(disposed)} has been disposed of. Reinstate it first`);
    for (const record of [...assets, ...(await broughtBy(work, stockMovementRecord, id))]) {
      await deletions.deleteWith(work, record, id);
    }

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
