import type { Room } from '../api/records';

/* A Whole Unit and the rooms of its home keep one another from being let. */

export const isBlockedToday = (room: Room) => room.blocking_tenancy?.status === 'active';

export function blockingNote(room: Room): string {
  const verb = isBlockedToday(room) ? 'Let' : 'Booked';
  return `${verb} ${room.room_type === 'Whole Unit' ? 'by the room' : 'as a whole'}`;
}

/** What a room's occupancy leaves unsaid, when it is not its own tenancy's or is not in the counts. */
export function occupancyNote(room: Room): string | null {
  if (isBlockedToday(room) || (room.blocking_tenancy && !room.tenancy)) return blockingNote(room);
  return room.is_counted ? null : 'Counted as its rooms';
}
