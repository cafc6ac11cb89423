import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { byColumn, byText, flagFilter, RecordView } from '#platform/api';
import { defineResource } from '#platform/define';
import { Conflict } from '#platform/errors';
import { restoreConflict, type DeletionRule, type UnitOfWork } from '#platform/eventing';
import {
  idsOf,
  RECORD_TIMES,
  type LoadedRecord,
  type NotificationRule,
  type ReportingView,
} from '#platform/records';
import { Dollars } from '#modules/billing';
import { ordersThatHad } from '../records/procurement.js';
import { stockMovementRecord } from '../records/stock-movement.js';
import { SupplyFields, supplyRecord, type Supply } from '../records/supply.js';
import { IN_STOCK, IS_LOW, lastOrder, ON_ORDER, ordersSupply } from './levels.js';

class LastOrder {
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty({ format: 'uuid' }) vendor_id!: string;
  @ApiProperty({ type: 'integer' }) quantity!: number;
  @Dollars() unit_price!: number;
}

class SupplyView extends RecordView(SupplyFields) {
  @ApiProperty({ example: 'SUP-0001' }) supply_number!: string;
  @ApiProperty({ type: 'integer' }) in_stock!: number;
  @ApiProperty({ type: 'integer', description: 'Approved, and not yet received' })
  on_order!: number;
  @ApiProperty({ description: 'Its stock is at or below its reorder level' }) is_low!: boolean;

  @ApiProperty({
    type: LastOrder,
    nullable: true,
    description: 'Its line in the last approved order',
  })
  last_order!: LastOrder | null;
}

/** Two supplies of one name would split one stock between them. */
async function findNamesake(work: UnitOfWork, { id, state }: LoadedRecord<Supply>) {
  const other = await work.db
    .selectFrom('supplies')
    .select(['display_id', 'name'])
    .where(sql<boolean>`lower(name) = lower(${state.name}) and lower(unit) = lower(${state.unit})`)
    .where('id', '<>', id)
    .where('system_deleted_at', 'is', null)
    .executeTakeFirst();
  return other && `${other.display_id} is already ${other.name}, in the same unit`;
}

const deletionRule: DeletionRule<Supply> = {
  type: supplyRecord,
  hold: {
    rows: (id) => ({
      orders: sql`procurements where status <> 'cancelled' and ${ordersSupply(sql`${id}`)}`,
    }),
    advice: 'Clear its reorder level instead',
  },
  async onRestore(work, supply) {
    const conflict = await findNamesake(work, supply);
    if (conflict) throw restoreConflict(supply, conflict);
  },
};

/** It ends once enough has been ordered, and is a new occurrence after each delivery. */
const lowStock: NotificationRule = {
  kind: 'low_stock',
  type: supplyRecord,
  reason: sql`${IN_STOCK} || ' left, reorder at ' || reorder_level`,
  importance: () => sql`case when ${IN_STOCK} = 0 then 55 else 35 end`,
  occurrence: sql`(select coalesce(max(movement.number), 0) from stock_movements as movement
    where supply_id = supplies.id and kind = 'received')`,
  where: () => sql`reorder_level is not null and ${IN_STOCK} + ${ON_ORDER} <= reorder_level`,
  message: () => 'Stock is low',
};

const reportingView: ReportingView = {
  name: 'supplies',
  comment: 'Consumables, with their stock',
  columns: {
    id: ['uuid', 'The key'],
    display_id: ['text', 'Such as SUP-0001'],
    name: ['text', 'What it is'],
    unit: ['text', 'What its quantities count'],
    reorder_level: ['integer', 'Stock at or below it is low'],
    in_stock: ['numeric', 'After all its movements'],
    on_order: ['numeric', 'Approved, and not yet received'],
    ...RECORD_TIMES,
  },
  query: sql`
    select *, ${IN_STOCK} as in_stock, ${ON_ORDER} as on_order
    from supplies where system_deleted_at is null`,
};

export const supplies = defineResource(supplyRecord, {
  view: SupplyView,
  displayIdField: 'supply_number',
  historyIncludes: [stockMovementRecord],
  select: (query) =>
    query.select([
      IN_STOCK.as('in_stock'),
      ON_ORDER.as('on_order'),
      IS_LOW.as('is_low'),
      lastOrder<LastOrder>().as('last_order'),
    ]),
  related: async (db, supply_id) =>
    idsOf((await ordersThatHad({ lines: [{ supply_id }] }).execute(db)).rows),
  sorts: {
    name: byText('name'),
    reorder_level: byColumn('reorder_level'),
    in_stock: () => IN_STOCK,
    on_order: () => ON_ORDER,
  },
  filters: { is_low: flagFilter(() => IS_LOW) },

  async validate(work, supply) {
    const conflict = await findNamesake(work, supply);
    if (conflict) throw new Conflict(conflict, { name: conflict });
  },
  deletionRules: [deletionRule],
  notifications: [lowStock],
  reporting: [reportingView],
});
