import Bed from '@mui/icons-material/BedOutlined';
import { defineResource } from '../../../records/registry/registry';

defineResource({
  name: 'rooms',
  label: 'Rooms',
  singular: 'Room',
  icon: Bed,
  navigation: { group: 'Core Data', position: 20 },
  isDeletable: true,
  picker: {
    sortBy: 'room_id',
    describe: (room) =>
      `${room.room_number} · ${room.property.property_name} (${room.occupancy_status})`,
    noMatch: 'No rooms available',
  },
  list: () => import('./RoomList'),
  detail: () => import('./RoomDetail'),
  create: () => import('./RoomCreate'),
  edit: () => import('./RoomEdit'),
  cards: {
    properties: [{ slot: 'main', position: 10, load: () => import('./PropertyRoomsCard') }],
  },
});
