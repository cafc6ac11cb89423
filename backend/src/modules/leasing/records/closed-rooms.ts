import { sql } from 'kysely';

/**
 * The days on which each renovation closes each room, as `room_id`, `property_id`, `renovation_id`
 * and `days`. Works in a room close the home's Whole Unit too, and the reverse.
 */
export const ROOM_CLOSURES = sql`(
  select closed.id as room_id, renovations.property_id, renovations.id as renovation_id,
    daterange(start_date, greatest(start_date, least(end_date + 1, completed_on))) as days
  from renovations join rooms as closed using (property_id)
  where renovations.system_deleted_at is null and status <> 'cancelled' and (
    closed.id = any(room_ids) or exists (
      select from rooms as named
      where named.id = any(room_ids) and named.system_deleted_at is null
        and 'Whole Unit' in (named.room_type, closed.room_type))))`;
