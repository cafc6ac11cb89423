import { sql } from 'kysely';
import { Conflict } from '#platform/errors';
import { restoreConflict, type DeletionRule, type UnitOfWork } from '#platform/eventing';
import type { LoadedRecord } from '#platform/records';
import type { Db } from '#platform/storage';
import { roomRecord, type Room } from '../records/room.js';
import { checkTenanciesFitRoomType } from '../tenancies/double-booking.js';
import { checkCoverPhoto } from './cover-photo.js';

export function liveRoomsOf(work: UnitOfWork, propertyId: string) {
  return work.db
    .selectFrom('rooms')
    .select(['display_id', 'room_number'])
    .where('property_id', '=', propertyId)
    .where('system_deleted_at', 'is', null);
}

type RoomNumberKey = Pick<Room, 'property_id' | 'room_number'>;

/** For each property and number, the live room with that number in any letter case, or null. */
async function queryRoomsByNumber(db: Db, places: RoomNumberKey[]) {
  const { rows } = await sql<{
    room: { id: string; display_id: string; room_number: string } | null;
  }>`
    select (
      select json_build_object('id', id, 'display_id', display_id, 'room_number', room_number)
      from rooms
      where property_id = place.property_id and lower(room_number) = lower(place.number)
        and system_deleted_at is null
    ) as room
    from unnest(
      ${places.map((place) => place.property_id)}::uuid[],
      ${places.map((place) => place.room_number)}::text[]
    ) with ordinality as place (property_id, number, rank)
    order by rank`.execute(db);
  return rows.map(({ room }) => room);
}

/** Caches its results, so a command that creates many rooms needs only one query. */
export function findRoomsByNumber(work: UnitOfWork, places: RoomNumberKey[]) {
  let all: ReturnType<typeof queryRoomsByNumber> | undefined;

  return Promise.all(
    places.map(({ property_id, room_number }, index) =>
      work.once(`room ${property_id} ${room_number}`, async () => {
        all ??= queryRoomsByNumber(work.db, places);
        return (await all)[index];
      }),
    ),
  );
}

/** The error message if another room of the property has the same number. */
async function findNumberConflict(
  work: UnitOfWork,
  { id, state }: LoadedRecord<Room>,
): Promise<string | undefined> {
  if (work.isNew(state.property_id)) return undefined;

  const [room] = await findRoomsByNumber(work, [state]);
  if (!room || room.id === id) return undefined;

  return `Room ${room.display_id} already has the number ${room.room_number}`;
}

export async function validateRoom(work: UnitOfWork, room: LoadedRecord<Room>, before?: Room) {
  const { room_number, room_type } = room.state;

  const conflict = room_number !== before?.room_number && (await findNumberConflict(work, room));
  if (conflict) throw new Conflict(conflict, { room_number: conflict });
  if (before && room_type !== before.room_type) await checkTenanciesFitRoomType(work, room);
  if (room.state.cover_photo_id !== before?.cover_photo_id) await checkCoverPhoto(work, room);
}

export const roomDeletionRule: DeletionRule<Room> = {
  type: roomRecord,

  async onRestore(work, room) {
    const conflict = await findNumberConflict(work, room);
    if (conflict) throw restoreConflict(room, conflict);
  },
};
