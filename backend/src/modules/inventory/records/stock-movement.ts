import { formatDay, type Day } from '#common/calendar';
import { MOVEMENT_KINDS } from '#common/inventory';
import { capitalise } from '#common/terms';
import { defineRecord, type RowOf } from '#platform/define';
import {
  CalendarDay,
  Choice,
  Integer,
  Reference,
  Text,
  type Numbered,
  type OneOf,
} from '#platform/records';
import { PropertyReference } from '#modules/portfolio';
import { deliveryRecord } from './delivery.js';
import { MAX_QUANTITY, supplyRecord } from './supply.js';

export class StockMovementFields {
  @Reference('Supply', supplyRecord, { parent: true }) supply_id!: string;
  @CalendarDay('Date', { required: true }) date!: Day;
  @Choice('Kind', MOVEMENT_KINDS, { required: true }) kind!: OneOf<typeof MOVEMENT_KINDS>;

  @Integer('Quantity', {
    required: true,
    max: MAX_QUANTITY,
    description: 'A count sets the stock to it',
  })
  quantity!: number;

  @PropertyReference({ required: false, description: 'Where it was used' }) property_id?:
    string | null;
  @Text('Notes') notes?: string | null;
  @Reference('Delivery', deliveryRecord, { readOnly: true }) delivery_id?: string | null;
}

export type StockMovement = StockMovementFields & Numbered;

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    stock_movements: RowOf<StockMovementFields>;
  }
}

/** Movements take effect by date, and those of one day in the order in which they were entered. */
export const stockMovementRecord = defineRecord({
  name: 'stock-movement',
  table: 'stock_movements',
  displayPrefix: 'STK',
  fields: StockMovementFields,
  deletable: true,
  label: ({ kind, quantity, date }) => `${capitalise(kind)} ${quantity} on ${formatDay(date)}`,
  searchable: ({ kind, notes }) => [kind, notes],
  wording: { byDisplayId: true, preposition: 'of' },
});
