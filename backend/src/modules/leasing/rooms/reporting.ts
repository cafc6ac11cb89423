import { sql } from 'kysely';
import type { Day } from '../../../../../common/calendar.js';
import {
  RECORD_TIMES,
  TODAY,
  type ReportingColumns,
  type ReportingFunction,
  type ReportingView,
} from '../../../platform/index.js';
import { roomsOn } from './availability.js';
import { occupancy } from './occupancy.js';

const STANDING = {
  occupancy_status: ['text', 'As on the screens: Occupied, Reserved, Vacant or Unavailable'],
  is_let: ['boolean', 'Counts as let, by itself or with its Whole Unit'],
  is_available: ['boolean', 'Counts as leased or let. A Whole Unit does not, beside its rooms'],
} as const satisfies ReportingColumns;

const STANDING_COLUMNS = sql.join(Object.keys(STANDING).map((name) => sql.ref(name)));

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
    maintenance_last_turnover_date: ['date', 'Its last turnover'],
    maintenance_last_cleaning_date: ['date', 'Its last cleaning'],
    maintenance_last_inspection_date: ['date', 'Its last inspection'],
    ...RECORD_TIMES,
    ...STANDING,
  },
  query: sql`
    select rooms.*, ${occupancy(TODAY)} as occupancy, ${STANDING_COLUMNS}
    from rooms join ${roomsOn(TODAY)} as standing using (id)`,
};

export const roomsOnFunction: ReportingFunction = {
  name: 'rooms_on',
  comment: 'Every room, with the tenancy that runs in it on a day',
  parameters: { day: ['date', 'Any day, past or to come'] },
  columns: {
    room_id: ['uuid', 'In rooms'],
    property_id: ['uuid', 'In properties'],
    tenancy_id: ['uuid', 'In tenancies; null if the room has no tenancy of its own on that day'],
    monthly_rent: ['numeric(12, 2)', "That tenancy's rent, in SGD"],
    ...STANDING,
  },
  query: sql`
    select rooms.id as room_id, rooms.property_id, tenancies.id as tenancy_id, monthly_rent,
      ${STANDING_COLUMNS}
    from ${roomsOn(sql<Day>`rooms_on.day`)} as rooms
    left join tenancies on tenancies.room_id = rooms.id and tenancies.system_deleted_at is null
      and cancelled_on is null and rooms_on.day between start_date and end_date`,
};
