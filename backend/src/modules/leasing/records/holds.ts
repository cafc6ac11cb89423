import { sql, type RawBuilder } from 'kysely';
import type { Day } from '#common/calendar';
import { ExtensionPoint } from '#platform/define';
import type { DayInSql } from '#platform/records';
import type { Period } from '#modules/portfolio';

/** Reserves a room for some days, without a tenancy. It lapses after `expires_on`. */
export interface Hold extends Period {
  id: string;
  display_id: string;
  room_id: string;
  expires_on: Day;
}

/** Queries for holds. Each selects `id, display_id, room_id, start_date, end_date, expires_on`. */
export const holdSources = new ExtensionPoint<RawBuilder<unknown>>();

const NONE = sql`select null::uuid, '', null::uuid, null::date, null::date, null::date where false`;

/** The holds that have not lapsed by a day, with their rooms' `property_id` and `room_type`. */
export const holdsOn = (day: DayInSql) => sql`(
  select holds.*, property_id, room_type
  from (${sql.join([NONE, ...holdSources.parts], sql` union all `)})
    as holds (id, display_id, room_id, start_date, end_date, expires_on)
  join rooms on rooms.id = room_id where expires_on >= ${day})`;

/** Each room that a hold keeps from others, with its last `held_until`. A Whole Unit and a room keep each other. */
export const heldRoomsOn = (day: DayInSql) => sql`(
  select rooms.id, max(expires_on) as held_until
  from ${holdsOn(day)} as holds join rooms using (property_id)
  where rooms.id = room_id or 'Whole Unit' in (rooms.room_type, holds.room_type)
  group by rooms.id)`;
