import { idsOf } from '#platform/records';
import { CreateRoom, createRoom } from '#modules/leasing';
import { propertyRecord } from '#modules/portfolio';
import { markDuplicates } from '../rows/entry.js';
import { findPlaces, reportMissingProperty } from '../rows/lookups.js';
import { PLACEHOLDER_ID } from '../rows/row-check.js';
import type { Importer } from './importer.js';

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
        check.compare({ ...room }, `room ${room.display_id}`);
        return undefined;
      }

      if (!property) reportMissingProperty(check);
      const property_id = property?.id ?? PLACEHOLDER_ID;
      const command = check.parse(CreateRoom, { ...check.values, property_id, vacant: true });
      return command && check.isValid ? createRoom(work, command) : undefined;
    };
  },
};
