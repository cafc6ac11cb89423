import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import type { Day } from '#common/calendar';
import { AVAILABILITIES, OCCUPANCIES, ROOM_CONDITIONS, ROOM_TYPES } from '#common/options';
import {
  byColumn,
  byText,
  choiceFilter,
  flagFilter,
  idFilter,
  isShownWith,
  RecordView,
  textFilter,
} from '#platform/api';
import { action, defineResource } from '#platform/define';
import type { Db } from '#platform/storage';
import {
  byPropertyName,
  propertyMatches,
  propertyOccupancy,
  propertyRoomCounts,
  PropertySummary,
} from '#modules/portfolio';
import { RoomFields, roomRecord } from '../records/room.js';
import { tenancyRecord } from '../tenancies/record.js';
import { occupancyByProperty, roomsOn } from './availability.js';
import { BulkCreateRooms, createMissingRooms, CreateRoom, createRoom } from './commands.js';
import { COVER_PHOTO_ID } from './cover-photo.js';
import {
  availabilityColumn,
  blockingTenancy,
  byShownTenancy,
  occupancy,
  occupantMatches,
  RoomTenancy,
  shownTenancy,
} from './occupancy.js';
import { roomsOnFunction, roomsView } from './reporting.js';
import { roomDeletionRule } from './rules.js';
import { correctRoom, upkeepDates, upkeepSources } from './upkeep.js';

export class RoomView extends RecordView(RoomFields) {
  @ApiProperty({ example: 'R-0001' }) room_id!: string;
  @ApiProperty() property!: PropertySummary;

  @ApiProperty({ enum: OCCUPANCIES, description: 'By its own tenancies alone' })
  occupancy!: string;

  @ApiProperty({
    enum: AVAILABILITIES,
    description: 'What the screens show. Letting a Whole Unit makes its rooms Occupied too',
  })
  occupancy_status!: string;

  @ApiProperty({ description: 'A renovation closes it today' }) is_under_renovation!: boolean;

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

const availabilityOf = (ids: string[], today: Day) =>
  sql<{ room: string }>`(
    select id as room, occupancy_status, is_counted, is_under_renovation
    from ${roomsOn(today, ids)} as rooms
  )`.as('room_status');

const ROOM_COUNT = sql<number>`(
  select count(*) from rooms
  where rooms.property_id = properties.id and ${isShownWith('properties', 'rooms')})`;

/** A room's occupancy also depends on its property's leases, renovations, other rooms and their tenancies. */
async function recordsOfProperty(db: Db, roomId: string): Promise<string[]> {
  const propertyId = sql`(select property_id from rooms where id = ${roomId})`;
  const upkeep = upkeepSources.parts.map(
    (source) => sql`union all ${source.recordsOf(propertyId)}`,
  );
  const { rows } = await sql<{ id: string }>`
    select id from property_leases where property_id = ${propertyId}
    union all select id from rooms where property_id = ${propertyId}
    union all select id from tenancies where property_id = ${propertyId}
    union all select id from renovations where property_id = ${propertyId}
    ${sql.join(upkeep, sql` `)}`.execute(db);
  return rows.map(({ id }) => id);
}

export const rooms = defineResource(roomRecord, {
  view: RoomView,
  displayIdField: 'room_id',
  historyIncludes: [tenancyRecord],
  sorts: {
    property_name: byPropertyName,
    room_number: byText('room_number'),
    room_type: byColumn('room_type'),
    room_condition: () => sql`array_position(${ROOM_CONDITIONS}::text[], room_condition)`,
    room_sqft: byColumn('room_sqft'),
    asking_rent: byColumn('asking_rent'),
    occupancy,
    occupancy_status: availabilityColumn('occupancy_status'),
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
    occupancy_status: choiceFilter(availabilityColumn('occupancy_status'), AVAILABILITIES),
    is_counted: flagFilter(availabilityColumn('is_counted')),
  },
  alsoMatches: (pattern) => [propertyMatches(pattern), occupantMatches(pattern)],
  related: recordsOfProperty,

  select: (query, today, ids) =>
    query.leftJoin(availabilityOf(ids, today), 'room_status.room', 'rooms.id').select([
      occupancy(today).as('occupancy'),
      shownTenancy(today).as('tenancy'),
      blockingTenancy(today),
      ...upkeepDates(),
      COVER_PHOTO_ID.as('cover_photo_id'),
      // `roomsOn` leaves out deleted rooms.
      sql<string>`coalesce(occupancy_status, 'Unavailable')`.as('occupancy_status'),
      sql<boolean>`is_counted is true`.as('is_counted'),
      sql<boolean>`is_under_renovation is true`.as('is_under_renovation'),
    ]),

  create: action(CreateRoom, createRoom),
  correct: correctRoom,
  actions: {
    bulkCreate: action(BulkCreateRooms, createMissingRooms, {
      path: 'bulk',
      createsMany: 'The rooms that were missing, if any',
    }),
  },
  extensions: [
    propertyRoomCounts.extend(ROOM_COUNT),
    propertyOccupancy.extend(occupancyByProperty),
  ],
  deletionRules: [roomDeletionRule],
  reporting: [roomsView, roomsOnFunction],
});
