import type { Room } from '../../../api/generated/types';

/*
 * Letting a Whole Unit blocks the rooms of its property, and letting one of those rooms blocks the
 * Whole Unit.
 */

export const isBlockedToday = (room: Room) => room.blocking_tenancy?.status === 'active';

export function blockingNote(room: Room): string {
  const verb = isBlockedToday(room) ? 'Let' : 'Booked';
  return `${verb} ${room.room_type === 'Whole Unit' ? 'by the room' : 'as a whole'}`;
}

/** Explains an occupancy that is due to another room's tenancy or to works, or that the statistics leave out. */
export function occupancyNote(room: Room): string | null {
  if (isBlockedToday(room) || (room.blocking_tenancy && !room.tenancy)) return blockingNote(room);
  if (room.is_under_renovation) return 'Under renovation';
  return room.is_counted ? null : 'Counted as its rooms';
}
