import { sql } from 'kysely';
import { ITEM_CONDITIONS, type ItemCondition } from '#common/inspections';
import type { Cents } from '#common/money';
import { defineRecord, type SealedRowOf } from '#platform/define';
import {
  Choice,
  Flag,
  Money,
  Notes,
  Reference,
  Text,
  Uuid,
  type Numbered,
} from '#platform/records';
import { assetRecord } from '#modules/inventory';
import { PropertyReference } from '#modules/portfolio';
import { inspectionRecord } from './inspection.js';

export class InspectionItemFields {
  @Reference('Inspection', inspectionRecord, { parent: true }) inspection_id!: string;
  @Text('Name', { required: true, fixed: true }) name!: string;

  @Money('Amount', { positive: true, description: 'What Settle Deposit offers to deduct' })
  amount?: Cents | null;

  @PropertyReference({ required: true, copiedFrom: 'inspection_id' }) property_id!: string;
  @Reference('Asset', assetRecord, { readOnly: true }) asset_id?: string | null;
  @Text('Area', { readOnly: true, description: "The asset's room, in a Whole Unit" }) area?:
    string | null;

  @Choice('Condition', ITEM_CONDITIONS, {
    required: true,
    readOnly: true,
    description: 'Until it is checked, what was last known',
  })
  condition!: ItemCondition;

  @Flag('Checked', { required: true, readOnly: true }) checked!: boolean;
  @Notes('Notes', { readOnly: true }) notes?: string | null;
  @Uuid('Move-in item', { readOnly: true }) move_in_item_id?: string | null;
}

export type InspectionItem = InspectionItemFields & Numbered;

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    inspection_items: SealedRowOf<InspectionItemFields>;
  }
}

/** One line of an inspection. It is a record of its own, so that two people can work side by side. */
export const inspectionItemRecord = defineRecord({
  name: 'inspection-item',
  table: 'inspection_items',
  displayPrefix: 'INI',
  displayDigits: 5,
  fields: InspectionItemFields,
  deletable: true,
  sealed: { notes: null },
  label: (item) => item.name,
  searchable: ({ name, notes }) => [name, notes],
  minorRows: sql`notes is null`,
  otherEvents: ['InspectionItemChecked', 'InspectionItemRefreshed'],
  wording: { isIncidental: true },
  assignment: { field: 'inspection_id', through: inspectionRecord, origins: ['move_in_item_id'] },
});
