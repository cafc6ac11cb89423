import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { OCCUPANCIES, ROOM_CONDITIONS, ROOM_TYPES } from '../../../../../common/options.js';
import {
  anyOf,
  byColumn,
  byText,
  choiceFilter,
  fieldNames,
  idFilter,
  RecordView,
  SYSTEM_COLUMNS,
  textFilter,
  type Resource,
} from '../../../platform/index.js';
import {
  byPropertyName,
  propertyMatches,
  propertySummary,
  PropertySummary,
} from '../../portfolio/index.js';
import { tenancyRecord } from '../tenancies/projection.js';
import { RoomFields } from './fields.js';
import {
  byShownTenancy,
  occupancy,
  occupantMatches,
  shownTenancy,
  RoomTenancy,
} from './occupancy.js';
import { roomRecord } from './projection.js';

export class RoomView extends RecordView(RoomFields) {
  @ApiProperty({ example: 'R-0001' }) room_id!: string;
  @ApiProperty({ format: 'uuid' }) property_id!: string;
  @ApiProperty() property!: PropertySummary;
  @ApiProperty({ enum: OCCUPANCIES }) occupancy!: string;

  @ApiProperty({ type: RoomTenancy, nullable: true, description: 'Current, else next' })
  tenancy!: RoomTenancy | null;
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
  },
  alsoMatches: (pattern) => [propertyMatches(pattern), occupantMatches(pattern)],

  select: (db, ids, today) =>
    db
      .selectFrom('rooms')
      .select([...SYSTEM_COLUMNS, 'display_id as room_id', ...fieldNames(RoomFields)])
      .select(['property_id', propertySummary('rooms.property_id').as('property')])
      .select([occupancy(today).as('occupancy'), shownTenancy(today).as('tenancy')])
      .where('id', '=', anyOf(ids)),
};
