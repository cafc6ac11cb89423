import { useAllRecords } from '../../../api/reads';

export function useRoomsOfProperty(propertyId: string) {
  return useAllRecords('rooms', { property_id: propertyId }, { sortBy: 'room_number' });
}
