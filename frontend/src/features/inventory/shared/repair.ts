import type { Asset, WorkOrder } from '../../../api/generated/types';

const TRADES: Partial<Record<Asset['category'], NonNullable<WorkOrder['category']>>> = {
  aircon: 'aircon',
  appliance: 'appliance',
  electronics: 'appliance',
  lighting: 'electrical',
  other: 'other',
};

/** The first values of a work order for an asset. One in the store has no place to give it. */
export function repairOf(asset: Asset): Record<string, string> {
  const { id, name, category, property_id, room_id } = asset;
  return {
    asset_id: id,
    title: `Repair ${name}`,
    category: TRADES[category] ?? 'furniture',
    ...(property_id && { property_id }),
    ...(room_id && { room_id }),
  };
}
