import { sql } from 'kysely';
import { isDeletedByItself, type ChangeHandler, type DeletionRule } from '#platform/eventing';
import type { LoadedRecord } from '#platform/records';
import { roomRecord } from '#modules/leasing';
import { assetRecord, type Asset } from '../records/asset.js';
import { goesWithProperty, staysWithDelivery } from '../records/deletion.js';

/** For holds on assets, which do not keep a whole property from being deleted. */
export const isDeletedApartFromProperty = ({ deleted, state }: LoadedRecord) =>
  deleted?.with !== Reflect.get(state, 'property_id');

const roomRule: DeletionRule = {
  type: roomRecord,
  hold: {
    rows: (id) => ({
      assets: sql`assets where room_id = ${id} and status = 'active' and system_deleted_at is null`,
    }),
    appliesTo: isDeletedByItself,
    advice: 'Move them first',
  },
};

export const assetDeletionRules = [
  ...goesWithProperty(assetRecord),
  staysWithDelivery(assetRecord),
  roomRule,
];

/** A room can be deleted before an asset arrives for it, is reinstated or is restored. */
export const leaveDeletedRoom: ChangeHandler<Asset> = {
  type: assetRecord,

  async onChange(work, { id, deleted, state: { room_id, status } }) {
    const room =
      room_id && !deleted && status === 'active' && (await work.find(roomRecord, room_id));
    if (!room || !room.deleted) return;

    work.record(assetRecord, id, [{ type: 'AssetMoved', data: { room_id: null } }]);
    work.warn(
      `Room ${room.state.room_number} has been deleted, so its assets go to the common area`,
    );
  },
};
