import { isDeepStrictEqual } from 'node:util';
import { idsOf, PickFields } from '#platform/records';
import { CreateRoom, createRoom } from '#modules/leasing';
import { propertyRecord } from '#modules/portfolio';
import { markDuplicates } from '../rows/entry.js';
import { findPlaces, reportMissingProperty } from '../rows/lookups.js';
import { PLACEHOLDER_ID, type RowCheck } from '../rows/row-check.js';
import type { Importer } from './importer.js';

const Amenities = PickFields(CreateRoom, ['amenities']);

/** A room's amenities as a cell. That is the row's own cell if it names the same ones in any order. */
function amenitiesCell(check: RowCheck, stored: string[] | null) {
  const isSame = isDeepStrictEqual(check.parse(Amenities, check.values)?.amenities, stored);
  return isSame ? check.values.amenities : stored?.join('; ');
}

export const roomImporter: Importer = {
  rowEvent: 'RoomCreated',
  rowWeight: 1,
  markDuplicates: (entries) => markDuplicates(entries, ['property_code', 'room_number'], 'room'),

  async prepare(work, entries) {
    const places = await findPlaces(work, entries);
    await work.findAll(propertyRecord, idsOf(places.properties));

    return async (check) => {
      const { property, room } = places.of(check);
      if (room) {
        const amenities = amenitiesCell(check, room.amenities);
        check.compare({ ...room, amenities }, `room ${room.display_id}`);
        return undefined;
      }

      const parentId = check.entry.parentId ?? property?.id;
      if (!parentId) reportMissingProperty(check);
      const property_id = parentId ?? PLACEHOLDER_ID;
      const command = check.parse(CreateRoom, { ...check.input, property_id, vacant: true });
      return command && check.isValid ? createRoom(work, command) : undefined;
    };
  },
};
