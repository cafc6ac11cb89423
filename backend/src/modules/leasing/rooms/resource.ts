import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import type { Day } from '../../../../../common/calendar.js';
import {
  AVAILABILITIES,
  OCCUPANCIES,
  ROOM_CONDITIONS,
  ROOM_TYPES,
} from '../../../../../common/options.js';
import {
  anyOf,
  byColumn,
  byText,
  choiceFilter,
  fieldNames,
  flagFilter,
  idFilter,
  RecordView,
  SYSTEM_COLUMNS,
  textFilter,
  type Db,
  type Resource,
} from '../../../platform/index.js';
import {
  byPropertyName,
  propertyMatches,
  propertySummary,
  PropertySummary,
} from '../../portfolio/index.js';
import { tenancyRecord } from '../tenancies/projection.js';
import { roomsOn } from './availability.js';
import { RoomFields } from './fields.js';
import {
  blockingTenancy,
  byShownTenancy,
  occupancy,
  occupantMatches,
  ofAllRooms,
  shownTenancy,
  RoomTenancy,
} from './occupancy.js';
import { roomRecord } from './projection.js';

export class RoomView extends RecordView(RoomFields) {
  @ApiProperty({ example: 'R-0001' }) room_id!: string;
  @ApiProperty({ format: 'uuid' }) property_id!: string;
  @ApiProperty() property!: PropertySummary;

  @ApiProperty({ enum: OCCUPANCIES, description: 'By its own tenancies alone' })
  occupancy!: string;

  @ApiProperty({
    enum: AVAILABILITIES,
    description: 'What the screens show. Letting a Whole Unit makes its rooms Occupied too',
  })
  occupancy_status!: string;

  @ApiProperty({ description: 'In the figures. A Whole Unit is not counted beside its rooms' })
  is_counted!: boolean;

  @ApiProperty({ type: RoomTenancy, nullable: true, description: 'Current, else next' })
  tenancy!: RoomTenancy | null;

  @ApiProperty({
    type: RoomTenancy,
    nullable: true,
    description: "Likewise of the home's Whole Unit, or for a Whole Unit, of the home's rooms",
  })
  blocking_tenancy!: RoomTenancy | null;
}

const standingOf = (ids: string[], today: Day) =>
  sql<{ room: string }>`(
    select id as room, occupancy_status, is_counted from ${roomsOn(today, ids)} as rooms
  )`.as('standing');

/** A room's occupancy also depends on its home's leases, other rooms and their tenancies. */
async function recordsOfHome(db: Db, roomId: string): Promise<string[]> {
  const home = sql`(select property_id from rooms where id = ${roomId})`;
  const { rows } = await sql<{ id: string }>`
    select id from property_leases where property_id = ${home}
    union all select id from rooms where property_id = ${home}
    union all select id from tenancies where property_id = ${home}`.execute(db);
  return rows.map(({ id }) => id);
}

export const rooms: Resource<RoomView> = {
  name: 'rooms',
  type: roomRecord,
  view: RoomView,
  displayIdField: 'room_id',
  fixedFields: ['property_id'],
  historyIncludes: [tenancyRecord],
  sorts: {
    property_name: byPropertyName,
    room_number: byText('room_number'),
    room_type: byColumn('room_type'),
    room_condition: () => sql`array_position(${ROOM_CONDITIONS}::text[], room_condition)`,
    room_sqft: byColumn('room_sqft'),
    occupancy,
    occupancy_status: ofAllRooms('occupancy_status'),
    tenant_name: byShownTenancy(sql`lower(contacts.label)`),
    tenant_type: byShownTenancy(sql`contacts.type`),
    start_date: byShownTenancy(sql`start_date`),
    end_date: byShownTenancy(sql`end_date`),
  },
  filters: {
    property_id: idFilter('property_id'),
    room_number: textFilter('room_number'),
    room_type: choiceFilter('room_type', ROOM_TYPES),
    room_condition: choiceFilter('room_condition', ROOM_CONDITIONS),
    occupancy: choiceFilter(occupancy, OCCUPANCIES),
    occupancy_status: choiceFilter(ofAllRooms('occupancy_status'), AVAILABILITIES),
    is_counted: flagFilter(ofAllRooms('is_counted')),
  },
  alsoMatches: (pattern) => [propertyMatches(pattern), occupantMatches(pattern)],
  related: recordsOfHome,

  select: (db, ids, today) =>
    db
      .selectFrom('rooms')
      .leftJoin(standingOf(ids, today), 'standing.room', 'rooms.id')
      .select([...SYSTEM_COLUMNS, 'display_id as room_id', ...fieldNames(RoomFields)])
      .select(['property_id', propertySummary('rooms.property_id').as('property')])
      .select([occupancy(today).as('occupancy'), shownTenancy(today).as('tenancy')])
      .select([
        // A deleted room has no standing.
        sql<string>`coalesce(occupancy_status, 'Unavailable')`.as('occupancy_status'),
        sql<boolean>`is_counted is true`.as('is_counted'),
        blockingTenancy(today),
      ])
      .where('id', '=', anyOf(ids)),
};
