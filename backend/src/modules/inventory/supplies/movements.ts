import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { MOVEMENT_KINDS } from '#common/inventory';
import { byColumn, choiceFilter, dayFilter, RecordLink, RecordView } from '#platform/api';
import { defineResource, pastDay, type Validate } from '#platform/define';
import { Conflict, InvalidInput } from '#platform/errors';
import { isDeletedByItself, type DeletionRule } from '#platform/eventing';
import { reportingViewOf } from '#platform/records';
import { propertyMatches, PropertySummary } from '#modules/portfolio';
import { staysWithDelivery } from '../records/deletion.js';
import {
  StockMovementFields,
  stockMovementRecord,
  type StockMovement,
} from '../records/stock-movement.js';
import { STOCK_AFTER } from './levels.js';
import { stockIsNeverNegative } from './stock.js';

class StockMovementView extends RecordView(StockMovementFields) {
  @ApiProperty({ example: 'STK-0001' }) stock_movement_number!: string;
  @ApiProperty() supply!: RecordLink;
  @ApiProperty({ type: PropertySummary, nullable: true }) property!: PropertySummary | null;
  @ApiProperty({ type: RecordLink, nullable: true }) delivery!: RecordLink | null;
  @ApiProperty({ type: 'integer', title: 'Stock after it' }) stock_after!: number;
}

const FROM_DELIVERY =
  'This stock came with a delivery, and is on its bill. Void the delivery, or enter a count';

const validate: Validate<StockMovement> = (work, { state }) => {
  if (state.delivery_id) throw new Conflict(FROM_DELIVERY);
  if (state.quantity === 0 && state.kind !== 'counted') {
    throw new InvalidInput({ quantity: 'Quantity must be positive' });
  }
  pastDay(work, state, 'date');
};

const deliveredRule: DeletionRule<StockMovement> = {
  type: stockMovementRecord,
  onDelete(_, movement) {
    if (movement.state.delivery_id && isDeletedByItself(movement))
      throw new Conflict(FROM_DELIVERY);
    return Promise.resolve();
  },
};

export const stockMovements = defineResource(stockMovementRecord, {
  view: StockMovementView,
  displayIdField: 'stock_movement_number',
  select: (query) => query.select(STOCK_AFTER.as('stock_after')),
  async related(db, id) {
    const { rows } = await sql<{ id: string }>`
      select id from stock_movements
      where supply_id = (select supply_id from stock_movements where id = ${id})`.execute(db);
    return rows.map((row) => row.id);
  },
  sorts: {
    date: () => sql`array[date - '1900-01-01', number]`,
    kind: byColumn('kind'),
    quantity: byColumn('quantity'),
  },
  filters: {
    kind: choiceFilter('kind', MOVEMENT_KINDS),
    from: dayFilter((first) => sql`date >= ${first}`),
    to: dayFilter((last) => sql`date <= ${last}`),
  },
  alsoMatches: (pattern) => [
    propertyMatches(pattern),
    sql`supply_id in (select id from supplies where search like ${pattern})`,
  ],

  validate,
  changeHandlers: [stockIsNeverNegative],
  deletionRules: [deliveredRule, staysWithDelivery(stockMovementRecord)],
  reporting: [
    reportingViewOf(stockMovementRecord, 'What was received, used or counted of each supply'),
  ],
});
