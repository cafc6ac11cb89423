import { sql } from 'kysely';
import type { Day } from '#common/calendar';
import {
  RECORD_TIMES,
  TODAY,
  type ReportingColumns,
  type ReportingFunction,
  type ReportingView,
} from '#platform/records';
import { rentInForce } from '#modules/portfolio';
import { isLetUntil } from '../tenancies/status.js';
import { roomsOn } from './availability.js';
import { occupancy } from './occupancy.js';
import { upkeepDates } from './upkeep.js';

const OCCUPANCY_COLUMNS = {
  occupancy_status: ['text', 'As on the screens: Occupied, Reserved, Vacant or Unavailable'],
  is_let: ['boolean', 'Counts as let, by itself or with its Whole Unit'],
  is_available: ['boolean', 'Counts as leased or let. A Whole Unit does not, beside its rooms'],
} as const satisfies ReportingColumns;

const OCCUPANCY_COLUMN_LIST = sql.join(Object.keys(OCCUPANCY_COLUMNS).map((name) => sql.ref(name)));

export const roomsView: ReportingView = {
  name: 'rooms',
  comment: 'What can be let, one row for each room or whole unit',
  columns: {
    id: ['uuid', 'The key'],
    display_id: ['text', 'Such as R-0001'],
    property_id: ['uuid', 'In properties'],
    room_number: ['text', 'Unique within its property'],
    room_type: ['text', 'MBR, CMR, STU or Whole Unit'],
    room_condition: ['text', 'Excellent, Good, Fair or Needs Repair'],
    room_sqft: ['numeric', 'Its area in square feet'],
    occupancy: ['text', 'Today, by its own tenancies alone: Occupied, Reserved or Vacant'],
    maintenance_last_turnover_date: ['date', 'Its last turnover, entered or by a work order'],
    maintenance_last_cleaning_date: ['date', 'Its last cleaning, entered or by a work order'],
    maintenance_last_inspection_date: ['date', 'Its last inspection, entered or recorded'],
    ...RECORD_TIMES,
    ...OCCUPANCY_COLUMNS,
    asking_rent: ['numeric(12, 2)', 'The monthly rent at which it is offered, in SGD'],
    amenities: ['text', 'With semicolons between, such as Aircon; Desk'],
  },
  // A getter, since extensions are installed after this file has loaded.
  get query() {
    return sql`
      select id, rooms.display_id, rooms.property_id, rooms.room_number, rooms.room_type,
        rooms.room_condition, rooms.room_sqft, rooms.asking_rent,
        array_to_string(rooms.amenities, '; ') as amenities,
        rooms.system_created_at, rooms.system_updated_at, ${sql.join(upkeepDates())},
        ${occupancy(TODAY)} as occupancy, ${OCCUPANCY_COLUMN_LIST}
      from rooms join ${roomsOn(TODAY)} as room_status using (id)`;
  },
};

const DAY = sql<Day>`rooms_on.day`;

export const roomsOnFunction: ReportingFunction = {
  name: 'rooms_on',
  comment: 'Every room, with the tenancy that runs in it on a day',
  parameters: { day: ['date', 'Any day, past or to come'] },
  columns: {
    room_id: ['uuid', 'In rooms'],
    property_id: ['uuid', 'In properties'],
    tenancy_id: ['uuid', 'In tenancies; null if the room has no tenancy of its own on that day'],
    monthly_rent: ['numeric(12, 2)', "That tenancy's rent on that day, in SGD"],
    ...OCCUPANCY_COLUMNS,
  },
  get query() {
    return sql`
    select rooms.id as room_id, rooms.property_id, tenancies.id as tenancy_id,
      ${rentInForce(DAY)} as monthly_rent, ${OCCUPANCY_COLUMN_LIST}
    from ${roomsOn(DAY)} as rooms
    left join tenancies on tenancies.room_id = rooms.id and tenancies.system_deleted_at is null
      and cancelled_on is null and start_date <= ${DAY} and ${isLetUntil(DAY)}`;
  },
};
