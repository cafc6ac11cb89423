import { MAX_NEW_ASSETS } from '#common/inventory';
import { sumOf } from '#common/money';
import { action } from '#platform/define';
import { InvalidInput } from '#platform/errors';
import { Requires } from '#platform/eventing';
import { givenValues, Integer, NestedList, PickFields, UuidList } from '#platform/records';
import { loadRoomsOf } from '#modules/leasing';
import { addAsset, AssetFields } from '../records/asset.js';

const AlikeFields = PickFields(AssetFields, [
  'name',
  'category',
  'owner',
  'condition',
  'purchase_date',
  'cost',
  'warranty_end',
]);

class Furnishing extends AlikeFields {
  @Integer('Quantity', { min: 1, max: MAX_NEW_ASSETS, description: 'In each room. 1 unless given' })
  quantity?: number | null;
}

@Requires('write')
class FurnishRooms {
  @UuidList('Rooms', { required: 'Must select a room' }) room_ids!: string[];
  @NestedList('Items', Furnishing, { required: 'Add at least one item' }) items!: Furnishing[];
}

/** For furniture that is there already. What has to be bought is ordered for its rooms. */
export const furnishRooms = action(
  FurnishRooms,
  async (work, { room_ids, items }) => {
    const count = room_ids.length * sumOf(items, ({ quantity }) => quantity ?? 1);
    if (count > MAX_NEW_ASSETS) {
      throw new InvalidInput({
        items: `That makes ${count} assets, and one step can make at most ${MAX_NEW_ASSETS}`,
      });
    }

    const units = items.flatMap((item) =>
      Array.from({ length: item.quantity ?? 1 }, () => givenValues(AlikeFields, item)),
    );
    const ids: string[] = [];
    for (const { id: room_id, state } of await loadRoomsOf(work, 'room_ids', room_ids)) {
      for (const unit of units) {
        ids.push((await addAsset(work, { ...unit, room_id, property_id: state.property_id })).id);
      }
    }
    return ids;
  },
  { path: 'bulk', createsMany: 'Each item, in each room' },
);
