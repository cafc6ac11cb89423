import { sql } from 'kysely';
import { Conflict, displayIdOf, type Folded, type Work } from '../../../platform/index.js';
import { describePeriod, shareADay } from '../../portfolio/index.js';
import { roomRecord } from '../rooms/projection.js';
import type { Room } from '../rooms/room.js';
import { tenancyRecord } from './projection.js';
import { hasTerms, isStay, type Tenancy } from './tenancy.js';

/** The other stays in the same property that share a day with this one. */
export async function neighboursOf(work: Work, { id, state }: Folded<Tenancy>) {
  const days = sql`daterange(${state.start_date}, ${state.end_date ?? null}, '[]')`;
  const overlapping = work.db
    .selectFrom('tenancies')
    .select('id')
    .where('property_id', '=', state.property_id)
    .where(sql<boolean>`daterange(start_date, end_date, '[]') && ${days}`)
    .where('system_deleted_at', 'is', null)
    .where('cancelled_on', 'is', null)
    .orderBy('start_date');
  const question = `tenancies in ${state.property_id} from ${state.start_date} to ${state.end_date}`;
  const stored = await work.once(question, () => overlapping.execute());

  const ids = new Set([...stored, ...work.changedOf(tenancyRecord)].map((other) => other.id));
  ids.delete(id);
  return (await work.findAll(tenancyRecord, [...ids])).filter(
    (other) =>
      isStay(other) &&
      other.state.property_id === state.property_id &&
      shareADay(other.state, state),
  );
}

const isWholeUnit = (room: Folded<Room> | undefined) => room?.state.room_type === 'Whole Unit';

/** Why a tenancy cannot have its days: its room is taken, or the whole home and a room would be. */
export async function doubleLetting(
  work: Work,
  tenancy: Folded<Tenancy>,
): Promise<string | undefined> {
  const neighbours = await neighboursOf(work, tenancy);
  const roomIds = [tenancy, ...neighbours].map(({ state }) => state.room_id);
  const [room, ...otherRooms] = await work.findAll(roomRecord, roomIds);

  for (const [index, other] of neighbours.entries()) {
    const otherRoom = otherRooms[index];
    const isSameRoom = other.state.room_id === tenancy.state.room_id;
    if (!isSameRoom && !isWholeUnit(room) && !isWholeUnit(otherRoom)) continue;

    const taken = `${hasTerms(other.state) ? 'let' : 'held'} from ${describePeriod(other.state)}`;
    const clash = `Room ${otherRoom?.state.room_number} is already ${taken} (Tenancy ${displayIdOf(other)})`;
    return isSameRoom
      ? clash
      : `${clash}, and a Whole Unit cannot be let at the same time as a room`;
  }
  return undefined;
}

export async function checkRoomIsFree(work: Work, tenancy: Folded<Tenancy>, field: string) {
  const clash = await doubleLetting(work, tenancy);
  if (clash) throw new Conflict(clash, { [field]: clash });
}

/** A room that becomes a Whole Unit must never have been let together with another. */
export async function checkTenanciesFitRoomType(work: Work, room: Folded<Room>): Promise<void> {
  const stored = await work.db
    .selectFrom('tenancies')
    .select('id')
    .where('room_id', '=', room.id)
    .where('system_deleted_at', 'is', null)
    .where('cancelled_on', 'is', null)
    .execute();

  for (const tenancy of await work.findAll(
    tenancyRecord,
    stored.map(({ id }) => id),
  )) {
    await checkRoomIsFree(work, tenancy, 'room_type');
  }
}
