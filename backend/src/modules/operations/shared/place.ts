import { InvalidInput } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { roomRecord } from '#modules/leasing';

interface Place {
  property_id: string;
  room_id?: string | null;
}

export async function checkRoomIsInProperty(work: UnitOfWork, { property_id, room_id }: Place) {
  const room = room_id ? await work.find(roomRecord, room_id) : undefined;
  if (room && room.state.property_id !== property_id) {
    throw new InvalidInput({ room_id: `Room ${room.state.room_number} is in another property` });
  }
}
