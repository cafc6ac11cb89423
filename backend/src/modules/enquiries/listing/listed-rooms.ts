import { sql, type RawBuilder } from 'kysely';
import type { Day } from '#common/calendar';
import { LISTING_HORIZON_DAYS } from '#common/listing';
import { districtOf, DISTRICTS } from '#common/singapore/districts';
import { OCCUPANCY } from '#common/singapore/rules';
import { NotFound } from '#platform/errors';
import type { Db } from '#platform/storage';
import { bookingsOf, COVER_PHOTO_ID, renewalState, roomsOn, SUCCESSOR } from '#modules/leasing';
import type { ListedRoom, RoomListing } from './views.js';

/** What keeps a room off the page, each with the sentence that staff read. */
function obstacles(today: Day, ids?: string[]): [string, RawBuilder<unknown>][] {
  const { minStayMonths } = OCCUPANCY;
  const renewing = sql`
    select id from tenancies
    where end_date >= ${today} and recorded_renewal_state in ('offered', 'accepted')
      and not exists (select from ${SUCCESSOR}) and ${renewalState()} <> 'leaving'`;

  return [
    ['It has no asking rent', sql`rooms.asking_rent is null`],
    ['Its property is inactive', sql`properties.operational_status = 'inactive'`],
    [
      'It has no free day ahead: it is held, let with no end date, or not free within the property’s lease',
      sql`free_from is null`,
    ],
    [
      `It is not free within ${LISTING_HORIZON_DAYS} days`,
      sql`free_from - ${today}::date > ${LISTING_HORIZON_DAYS}`,
    ],
    [
      'A renewal has been offered or accepted',
      sql`rooms.id in (select booked_id from ${bookingsOf(ids)} as bookings where id in (${renewing}))`,
    ],
    [
      `The property’s lease leaves less than the shortest stay of ${minStayMonths} months`,
      sql`free_from is not null and not leased @>
        daterange(available_from, (available_from + make_interval(months => ${minStayMonths}))::date)`,
    ],
  ];
}

const roomsWithAvailability = (today: Day, ids?: string[]) => sql`(
  select id, free_from, leased, greatest(free_from, ${today}) as available_from
  from ${roomsOn(today, ids)} as rooms
) as availability
join rooms using (id) join properties on properties.id = rooms.property_id`;

/** Why one room is not listed, or from when it is offered. */
export async function readRoomListing(
  db: Db,
  id: string,
  today: Day,
): Promise<Omit<RoomListing, 'is_published'>> {
  const reasons = obstacles(today, [id]).map(
    ([reason, applies]) => sql`case when ${applies} then ${reason}::text end`,
  );
  const { rows } = await sql<{ reasons: string[]; available_from: Day }>`
    select array_remove(array[${sql.join(reasons)}], null) as reasons, available_from
    from ${roomsWithAvailability(today, [id])}`.execute(db);

  const [room] = rows;
  if (!room) throw new NotFound('Room not found');
  return room.reasons.length > 0 ? { ...room, available_from: null } : room;
}

interface Row extends Omit<ListedRoom, 'district' | 'photo_url'> {
  photo_id: string | null;
  typed_district: string | null;
  postal_code: string | null;
}

function withCover({ photo_id, typed_district, postal_code, ...shown }: Row) {
  const district = DISTRICTS.find(({ code }) => code === typed_district) ?? districtOf(postal_code);
  const room: ListedRoom = {
    ...shown,
    district: district ? { code: district.code, name: district.name } : null,
    photo_url: photo_id && `/api/listing/rooms/${shown.id}/photo`,
  };
  return { room, photoId: photo_id };
}

/** Every room of the page by its id, in the page's order. */
export async function readListedRooms(db: Db, today: Day) {
  const anyObstacle = sql.join(
    obstacles(today).map(([, applies]) => sql`(${applies})`),
    sql` or `,
  );
  const { rows } = await sql<Row>`
    select rooms.id, room_type, room_sqft, furniture_bed_type, amenities, asking_rent, available_from,
      property_type, property_district as typed_district, property_postal_code as postal_code,
      ${COVER_PHOTO_ID} as photo_id
    from ${roomsWithAvailability(today)}
    where (${anyObstacle}) is not true
    order by available_from, asking_rent, rooms.id`.execute(db);
  return new Map(rows.map((row) => [row.id, withCover(row)]));
}
