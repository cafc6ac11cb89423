import { sql } from 'kysely';
import { isDeletedByItself, type DeletionRule } from '#platform/eventing';
import type { LoadedRecord } from '#platform/records';
import { roomRecord } from '#modules/leasing';
import { assetRecord } from '../records/asset.js';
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
