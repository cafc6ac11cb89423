import { sql } from 'kysely';
import { turnoverSources, upkeepSources } from '#modules/leasing';
import { IS_TURNOVER, OPEN_WORK_ORDER } from '../records/work-order.js';

/* What inspections and turnovers say about a room. */

/** Whether a record is about a row of `rooms`, or about the Whole Unit that covers it. */
const COVERS_ROOM = sql`found.property_id = rooms.property_id and found.system_deleted_at is null
  and (found.room_id = rooms.id or exists (
    select from rooms as unit where unit.id = found.room_id and unit.room_type = 'Whole Unit'))`;

const LAST_DONE = {
  inspection: sql`(
    select max(completed_on) from inspections as found where status = 'completed' and ${COVERS_ROOM})`,
  turnover: sql`(
    select max(completed_on) from maintenance as found
    where ${IS_TURNOVER} and status = 'done' and ${COVERS_ROOM})`,
  cleaning: undefined,
};

export const roomExtensions = [
  upkeepSources.extend({
    lastDone: (upkeep) => LAST_DONE[upkeep],
    recordsOf: (propertyId) => sql`
      select id from inspections where property_id = ${propertyId}
      union all select id from maintenance where property_id = ${propertyId} and ${IS_TURNOVER}`,
  }),
  // A Whole Unit is not ready while one of its rooms is not.
  turnoverSources.extend(sql`
    select rooms.id
    from maintenance as found join rooms on rooms.property_id = found.property_id
    where ${IS_TURNOVER} and ${OPEN_WORK_ORDER} and found.system_deleted_at is null
      and (rooms.room_type = 'Whole Unit' or (${COVERS_ROOM}))`),
];
