import type { Room } from '../api/records';
import type { PickList } from '../shared/form/RecordPicker';

export const ROOMS: PickList<Room> = {
  resource: 'rooms',
  sortBy: 'room_id',
  describe: (room) =>
    `${room.room_number} · ${room.property.property_name} (${room.occupancy_status})`,
  placeholder: 'Search rooms...',
  noMatch: 'No rooms available',
};
