import { sql, type RawBuilder } from 'kysely';
import type { Day } from '#common/calendar';
import { CREATED_ON, type DayInSql } from '#platform/records';
import { anyOf } from '#platform/storage';
import { ROOM_CLOSURES } from '../records/closed-rooms.js';
import { heldRoomsOn } from '../records/holds.js';
import { isLetUntil } from '../tenancies/status.js';

/** Some rooms: their ids, or SQL for an array of them. */
type RoomIds = string[] | RawBuilder<string[]>;

function isAmong(column: string, ids?: RoomIds) {
  if (!ids) return sql`true`;
  return sql`${sql.ref(column)} = ${Array.isArray(ids) ? anyOf(ids) : sql`any(${ids})`}`;
}

function isPropertyOfRooms(column: string, ids?: RoomIds) {
  const propertyIds = sql`array(select property_id from rooms where ${isAmong('id', ids)})`;
  return ids ? sql`${sql.ref(column)} = any(${propertyIds})` : sql`true`;
}

/** Each room's own tenancies and those that block it, by the rule in `double-booking.ts`. */
export const bookingsOf = (ids?: RoomIds) => sql`(
  select room_id as booked_id, id, display_id, start_date, end_date, rolling, true as is_own
  from tenancies where system_deleted_at is null and cancelled_on is null and ${isAmong('room_id', ids)}
  union all
  select booked_id, id, display_id, start_date, end_date, rolling, false
  from tenancies join (
    select pair.* from rooms as unit
    join rooms as part on part.property_id = unit.property_id and part.id <> unit.id
    cross join lateral (values (unit.id, part.id), (part.id, unit.id)) as pair (booked_id, let_id)
    -- Two Whole Units of one property would otherwise be paired twice.
    where unit.room_type = 'Whole Unit' and (part.room_type <> 'Whole Unit' or part.id > unit.id)
      and ${isPropertyOfRooms('unit.property_id', ids)} and ${isAmong('booked_id', ids)}
  ) as pairs on let_id = room_id
  where system_deleted_at is null and cancelled_on is null)`;

/** As in the occupancy report, a Whole Unit counts only if its property has no other rooms. */
const IS_COUNTED = sql<boolean>`(rooms.room_type <> 'Whole Unit' or not exists (
  select from rooms as other
  where other.property_id = rooms.property_id and other.system_deleted_at is null
    and (other.room_type <> 'Whole Unit' or other.id < rooms.id)))`;

/**
 * The live rooms, or those in `ids`, with their availability on a day. `leased` is the days that
 * the property's leases cover, and `lettable` those of them that no renovation takes. `occupancy_status`
 * is what every screen shows. `is_let` and `is_available` mark the rooms that the occupancy report counts
 * for that day, which include those under renovation, since their rent is being paid.
 */
export function roomsOn(day: DayInSql, ids?: RoomIds) {
  const today = sql<Day>`${day}::date`;
  const isRunning = sql`start_date <= ${today} and ${isLetUntil(today)}`;
  const afterBookings = sql`datemultirange(daterange(greatest(booked_until + 1, ${today}), null))`;
  const lettable = sql`coalesce(leased - closed, leased)`;
  const lettableSince = sql`upper(datemultirange(daterange(null, ${today}, '[]')) - ${lettable})`;

  return sql`(
    select *,
      case when is_taken and is_counted then 'Occupied' else availability end as occupancy_status,
      is_counted and is_taken as is_let,
      is_counted and (is_taken or coalesce(leased @> ${today}, false)) as is_available,
      case
        when availability in ('Vacant', 'Reserved') and leased @> ${today} then ${today} - empty_since
      end as days_vacant,
      case
        when availability = 'Vacant' then empty_since
        when has_no_end is not true and held_until is null then lower(lettable * ${afterBookings})
      end as free_from
    from (
      select id, display_id, room_number, room_type, property_id, leased, booked_until, has_no_end, held_until,
        ${lettable} as lettable, (closed @> ${today}) is true as is_under_renovation,
        is_taken is true as is_taken, ${IS_COUNTED} as is_counted,
        -- A room that has never been let counts as empty from the day on which it was entered.
        greatest(coalesce(last_ended + 1, least(${CREATED_ON}, ${today})), ${lettableSince})
          as empty_since,
        case
          when is_occupied then 'Occupied'
          when is_taken or closed @> ${today} then 'Unavailable'
          when has_no_end or booked_until >= ${today} or held_until is not null then 'Reserved'
          when leased @> ${today} then 'Vacant'
          else 'Unavailable'
        end as availability
      from rooms
      left join (
        select booked_id as id,
          bool_or(${isRunning} and is_own) as is_occupied,
          bool_or(${isRunning}) as is_taken,
          bool_or(end_date is null) as has_no_end,
          max(end_date) as booked_until,
          max(end_date) filter (where end_date < ${today}) as last_ended
        from ${bookingsOf(ids)} as bookings group by booked_id
      ) as booked using (id)
      left join (
        select property_id, range_agg(daterange(start_date, end_date, '[]')) as leased
        from property_leases
        where system_deleted_at is null and ${isPropertyOfRooms('property_id', ids)}
        group by property_id
      ) as leases using (property_id)
      left join (
        select room_id as id, range_agg(days) as closed from ${ROOM_CLOSURES} as closures
        where ${isPropertyOfRooms('property_id', ids)} group by room_id
      ) as closures using (id)
      left join ${heldRoomsOn(today)} as held using (id)
      where system_deleted_at is null and ${isAmong('id', ids)}
    ) as rooms)`;
}

/** How many rooms are let, and of how many, in each of these properties or in all that have rooms. */
export function occupancyByProperty(day: Day, propertyIds?: string[]) {
  const roomIds =
    propertyIds &&
    sql<string[]>`array(select id from rooms where property_id = ${anyOf(propertyIds)})`;
  return sql`
    select property_id, count(*) filter (where is_let) as let_rooms,
      count(*) filter (where is_available) as available_rooms
    from ${roomsOn(day, roomIds)} as rooms group by property_id`;
}
