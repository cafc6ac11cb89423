import { defineRecord, type RowOf } from '#platform/define';
import { Integer, Notes, Text, type Numbered } from '#platform/records';

export const MAX_QUANTITY = 999_999;

export class SupplyFields {
  @Text('Name', { required: true }) name!: string;
  @Text('Unit', { required: true, max: 40, description: 'Such as bottle or roll' }) unit!: string;

  @Integer('Reorder level', { max: MAX_QUANTITY, description: 'Stock at or below it is low' })
  reorder_level?: number | null;

  @Notes('Notes') notes?: string | null;
}

export type Supply = SupplyFields & Numbered;

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    supplies: RowOf<SupplyFields>;
  }
}

/** A consumable. Its stock is not stored: it follows from its movements. */
export const supplyRecord = defineRecord({
  name: 'supply',
  table: 'supplies',
  displayPrefix: 'SUP',
  fields: SupplyFields,
  deletable: true,
  label: (supply) => supply.name,
});
