import { sql } from 'kysely';
import { Conflict } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { displayIdOf, idsOf, type LoadedRecord } from '#platform/records';
import { describePeriod, periodsOverlap } from '#modules/portfolio';
import { roomRecord, type Room } from '../records/room.js';
import { tenancyRecord } from './record.js';
import { bookedTenancies } from './status.js';
import { hasTerms, isBooked, type Tenancy } from './tenancy.js';

/** The property's other booked tenancies that overlap this tenancy. */
export async function overlappingTenancies(work: UnitOfWork, { id, state }: LoadedRecord<Tenancy>) {
  const days = sql`daterange(${state.start_date}, ${state.end_date ?? null}, '[]')`;
  const overlappingQuery = bookedTenancies(work.db)
    .select('id')
    .where('property_id', '=', state.property_id)
    .where(sql<boolean>`daterange(start_date, end_date, '[]') && ${days}`)
    .orderBy('start_date');
  const cacheKey = `tenancies in ${state.property_id} from ${state.start_date} to ${state.end_date}`;
  const stored = await work.once(cacheKey, () => overlappingQuery.execute());

  const ids = new Set(idsOf([...stored, ...work.changedOf(tenancyRecord)]));
  ids.delete(id);
  return (await work.findAll(tenancyRecord, [...ids])).filter(
    (other) =>
      isBooked(other) &&
      other.state.property_id === state.property_id &&
      periodsOverlap(other.state, state),
  );
}

const isWholeUnit = (room: LoadedRecord<Room> | undefined) =>
  room?.state.room_type === 'Whole Unit';

/** The error message if the room is already booked, or a Whole Unit and a room would overlap. */
export async function findDoubleBooking(
  work: UnitOfWork,
  tenancy: LoadedRecord<Tenancy>,
): Promise<string | undefined> {
  const overlapping = await overlappingTenancies(work, tenancy);
  const roomIds = [tenancy, ...overlapping].map(({ state }) => state.room_id);
  const [room, ...otherRooms] = await work.findAll(roomRecord, roomIds);

  for (const [index, other] of overlapping.entries()) {
    const otherRoom = otherRooms[index];
    const isSameRoom = other.state.room_id === tenancy.state.room_id;
    if (!isSameRoom && !isWholeUnit(room) && !isWholeUnit(otherRoom)) continue;

    const taken = `${hasTerms(other.state) ? 'let' : 'held'} from ${describePeriod(other.state)}`;
    const conflict = `Room ${otherRoom?.state.room_number} is already ${taken} (Tenancy ${displayIdOf(other)})`;
    return isSameRoom
      ? conflict
      : `${conflict}, and a Whole Unit cannot be let at the same time as a room`;
  }
  return undefined;
}

export async function checkRoomIsFree(
  work: UnitOfWork,
  tenancy: LoadedRecord<Tenancy>,
  field: string,
) {
  const conflict = await findDoubleBooking(work, tenancy);
  if (conflict) throw new Conflict(conflict, { [field]: conflict });
}

/** A room that becomes a Whole Unit must never have been let together with another. */
export async function checkTenanciesFitRoomType(
  work: UnitOfWork,
  room: LoadedRecord<Room>,
): Promise<void> {
  const stored = await bookedTenancies(work.db)
    .select('id')
    .where('room_id', '=', room.id)
    .execute();

  for (const tenancy of await work.findAll(tenancyRecord, idsOf(stored))) {
    await checkRoomIsFree(work, tenancy, 'room_type');
  }
}
