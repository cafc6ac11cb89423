import { bulkDelete } from '../../../records/bulk/bulk-actions';
import { viewFields } from '../../../records/fields/view-fields';
import { ListPage } from '../../../records/list/ListPage';
import { ROOM_TABLE } from './room-tables';

const { filter } = viewFields('rooms');

const deleteRooms = bulkDelete('rooms', {
  // Deleting a room takes its tenancy, which is too much to do in passing.
  whyNot: ({ tenancy }) =>
    tenancy ? `Let to ${tenancy.tenant_name}. Delete it from its own page` : undefined,
});

export default function RoomList() {
  return (
    <ListPage
      resource="rooms"
      table={ROOM_TABLE}
      sort={{ field: 'room_id', order: 'ASC' }}
      filters={[
        filter('room_type', { label: 'Type' }),
        filter('room_condition', { label: 'Status' }),
        filter('occupancy_status', { label: 'Occupancy', all: 'All Occupancy' }),
      ]}
      bulkActions={[deleteRooms]}
      rowName={(room) => `${room.room_id} · ${room.property.property_name} · ${room.room_number}`}
      noMatchTitle="No rooms found."
      emptyHint="Rooms belong to a property. They can be added one by one, or all at once with Bulk Create."
    />
  );
}
