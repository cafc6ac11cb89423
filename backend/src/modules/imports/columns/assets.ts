import { MAX_NEW_ASSETS } from '#common/inventory';
import { Integer, PickFields, Text } from '#platform/records';
import { AssetFields } from '#modules/inventory';
import { columnsOf, type Column } from './column.js';

/** What a row says of an asset, besides what and where it is. */
export const ASSET_DETAILS = [
  'category',
  'owner',
  'condition',
  'purchase_date',
  'cost',
  'serial_number',
  'warranty_end',
  'notes',
] as const;

export const AssetCells = PickFields(AssetFields, ['name', ...ASSET_DETAILS]);

class AssetPlace {
  @Text('Property', { description: 'Its code or its name. Empty for the store' })
  property_code?: string;

  @Text('Room', { description: 'Its number, "Common area" or "Store"' }) room_number?: string;
}

export class AssetQuantity {
  @Integer('Quantity', {
    min: 1,
    max: MAX_NEW_ASSETS,
    description: 'Each becomes an asset, at the cost in its row. 1 unless given',
  })
  quantity?: number;
}

/** Headers that would mean something else in another kind of file. */
const ALIASES: Partial<Record<string, string[]>> = {
  name: ['Item', 'Item name', 'Asset', 'Asset name'],
  property_code: ['Property name', 'Flat'],
  room_number: ['Location', 'Place'],
  quantity: ['Qty'],
  purchase_date: ['Purchased', 'Purchased on', 'Date of purchase'],
  cost: ['Unit cost', 'Unit price', 'Price', 'Purchase price'],
  serial_number: ['Serial', 'Serial no', 'S/N'],
  warranty_end: ['Warranty until', 'Warranty expiry'],
  notes: ['Remarks'],
};

export const ASSET_COLUMNS: Column[] = [AssetPlace, AssetCells, AssetQuantity]
  .flatMap((cells) => columnsOf(cells))
  .map((column) => ({ ...column, aliases: ALIASES[column.key] }));
