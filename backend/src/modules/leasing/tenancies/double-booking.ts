import { sql } from 'kysely';
import { formatDay } from '#common/calendar';
import { Conflict } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { displayIdOf, idsOf, type LoadedRecord } from '#platform/records';
import { describePeriod, periodsOverlap, type Period } from '#modules/portfolio';
import { holdsOn, type Hold } from '../records/holds.js';
import { roomRecord, type Room } from '../records/room.js';
import { tenancyRecord } from './record.js';
import { bookedTenancies } from './status.js';
import { hasTerms, isBooked } from './tenancy.js';

/** A tenancy or a hold. */
interface Booking {
  id: string;
  state: Period & { room_id: string; property_id: string };
}

/** The property's other booked tenancies that overlap this booking. */
export async function overlappingTenancies(work: UnitOfWork, { id, state }: Booking) {
  const days = sql`daterange(${state.start_date}, ${state.end_date ?? null}, '[]')`;
  const overlappingQuery = bookedTenancies(work.db)
    .select('id')
    .where('property_id', '=', state.property_id)
    .where(sql<boolean>`daterange(start_date, end_date, '[]') && ${days}`)
    .orderBy('start_date');
  const cacheKey = `tenancies in ${state.property_id} from ${state.start_date} to ${state.end_date}`;
  const stored = work.isNew(state.property_id)
    ? []
    : await work.once(cacheKey, () => overlappingQuery.execute());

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

/** A hold that this command changes is the one that it makes, or turns into a tenancy. */
async function overlappingHolds(work: UnitOfWork, { state }: Booking) {
  const { rows } = await work.once('holds', () =>
    sql<Hold & { property_id: string }>`select * from ${holdsOn(work.today)} as holds`.execute(
      work.db,
    ),
  );
  return rows.filter(
    (hold) =>
      hold.property_id === state.property_id &&
      periodsOverlap(hold, state) &&
      !work.changed.some(({ id }) => id === hold.id),
  );
}

/** The error message if the room is already let or held, or a Whole Unit and a room would overlap. */
export async function findDoubleBooking(
  work: UnitOfWork,
  booking: Booking,
): Promise<string | undefined> {
  const others = [
    ...(await overlappingTenancies(work, booking)).map((other) => ({
      room_id: other.state.room_id,
      taken: `${hasTerms(other.state) ? 'let' : 'held'} from ${describePeriod(other.state)} (Tenancy ${displayIdOf(other)})`,
    })),
    ...(await overlappingHolds(work, booking)).map((hold) => ({
      room_id: hold.room_id,
      taken: `held from ${describePeriod(hold)} (Enquiry ${hold.display_id}, whose hold lasts until ${formatDay(hold.expires_on)})`,
    })),
  ];
  const roomIds = [booking.state, ...others].map(({ room_id }) => room_id);
  const [room, ...otherRooms] = await work.findAll(roomRecord, roomIds);

  for (const [index, { room_id, taken }] of others.entries()) {
    const otherRoom = otherRooms[index];
    const isSameRoom = room_id === booking.state.room_id;
    if (!isSameRoom && !isWholeUnit(room) && !isWholeUnit(otherRoom)) continue;

    const conflict = `Room ${otherRoom?.state.room_number} is already ${taken}`;
    return isSameRoom
      ? conflict
      : `${conflict}, and a Whole Unit cannot be let at the same time as a room`;
  }
  return undefined;
}

export async function checkRoomIsFree(work: UnitOfWork, booking: Booking, field: string) {
  const conflict = await findDoubleBooking(work, booking);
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
