import { sql, type RawBuilder } from 'kysely';

/** Whether works in some rooms close a row of `rooms` in their home. Any room closes the Whole Unit, and the reverse. */
export const isClosedBy = (roomIds: RawBuilder<unknown>) => sql`(
  rooms.id = any(${roomIds}) or exists (
    select from rooms as named
    where named.id = any(${roomIds}) and named.system_deleted_at is null
      and 'Whole Unit' in (named.room_type, rooms.room_type)))`;

/** The days on which each renovation closes each room, as `room_id`, `property_id`, `renovation_id` and `days`. */
export const ROOM_CLOSURES = sql`(
  select rooms.id as room_id, property_id, renovations.id as renovation_id,
    daterange(start_date, greatest(start_date, least(end_date + 1, completed_on))) as days
  from renovations join rooms using (property_id)
  where renovations.system_deleted_at is null and status <> 'cancelled' and ${isClosedBy(sql`room_ids`)})`;
