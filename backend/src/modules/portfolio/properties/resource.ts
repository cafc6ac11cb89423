import { ApiProperty } from '@nestjs/swagger';
import { sql, type ExpressionBuilder } from 'kysely';
import { jsonArrayFrom, jsonObjectFrom } from 'kysely/helpers/postgres';
import type { Day } from '../../../../../common/calendar.js';
import { PROPERTY_STATUSES, PROPERTY_TYPES } from '../../../../../common/options.js';
import {
  anyOf,
  byColumn,
  byText,
  choiceFilter,
  fieldNames,
  goesWith,
  idFilter,
  RecordView,
  SYSTEM_COLUMNS,
  textFilter,
  type Resource,
  type Tables,
} from '../../../platform/index.js';
import { CONTACT_SUMMARY_COLUMNS, ContactSummary, LinkedContact } from '../../people/index.js';
import { propertyLeaseRecord } from '../property-leases/projection.js';
import { LEASE_COLUMNS, LeaseSummary, shownLeaseFirst } from '../property-leases/resource.js';
import { PropertyFields } from './fields.js';
import { propertyRecord } from './projection.js';

class PropertyLandlord extends LinkedContact {
  @ApiProperty({ format: 'uuid' }) landlord_id!: string;
  @ApiProperty() main_landlord!: boolean;
  @ApiProperty({ type: String, nullable: true }) banking_bank_name!: string | null;
  @ApiProperty({ type: String, nullable: true }) banking_account_number!: string | null;
  @ApiProperty({ type: String, nullable: true }) banking_account_name!: string | null;
}

export class PropertyView extends RecordView(PropertyFields) {
  @ApiProperty({ example: 'P-0001' })
  property_id!: string;

  @ApiProperty({
    type: 'integer',
    nullable: true,
    description: 'Bedrooms, or else the room counts',
  })
  total_rooms!: number | null;

  @ApiProperty({ type: 'integer', description: 'The rooms that have been created' })
  room_count!: number;

  @ApiProperty({ type: ContactSummary, nullable: true })
  agent!: ContactSummary | null;

  @ApiProperty({ type: LeaseSummary, nullable: true, description: 'Current, else next, else last' })
  lease!: LeaseSummary | null;

  @ApiProperty({ type: [PropertyLandlord] })
  landlords!: PropertyLandlord[];
}

type Within = ExpressionBuilder<Tables, 'properties'>;

const isWithProperty = (table: string) => goesWith('properties', table);

const agentOf = (property: Within) =>
  property
    .selectFrom('contacts')
    .select(CONTACT_SUMMARY_COLUMNS)
    .whereRef('contacts.id', '=', 'properties.acquisition_agent_id')
    .where('contacts.system_deleted_at', 'is', null);

const shownLeaseOf = (property: Within, today: Day) =>
  property
    .selectFrom('property_leases')
    .select(LEASE_COLUMNS)
    .whereRef('property_leases.property_id', '=', 'properties.id')
    .where(isWithProperty('property_leases'))
    .orderBy(shownLeaseFirst(today))
    .limit(1);

const landlordsOf = (property: Within) =>
  property
    .selectFrom('property_landlords as link')
    .innerJoin('contacts', 'contacts.id', 'link.landlord_id')
    .select(['landlord_id', 'main_landlord', 'relationship_start_date', 'relationship_end_date'])
    .select(CONTACT_SUMMARY_COLUMNS)
    .select(['banking_bank_name', 'banking_account_number', 'banking_account_name'])
    .whereRef('link.property_id', '=', 'properties.id')
    .where(isWithProperty('link'))
    .orderBy('rank');

const roomCount = sql<number>`(
  select count(*) from rooms where rooms.property_id = properties.id and ${isWithProperty('rooms')}
)`;

export const properties: Resource<PropertyView> = {
  name: 'properties',
  type: propertyRecord,
  view: PropertyView,
  displayIdField: 'property_id',
  historyIncludes: [propertyLeaseRecord],
  sorts: {
    property_code: byText('property_code'),
    property_name: byText('property_name'),
    property_type: byColumn('property_type'),
    property_district: byText('property_district'),
    specs_total_bedrooms: byColumn('specs_total_bedrooms'),
    total_rooms: byColumn('total_rooms'),
    operational_status: byColumn('operational_status'),
  },
  filters: {
    property_code: textFilter('property_code'),
    property_type: choiceFilter('property_type', PROPERTY_TYPES),
    property_district: textFilter('property_district'),
    operational_status: choiceFilter('operational_status', PROPERTY_STATUSES),
    acquisition_agent_id: idFilter('acquisition_agent_id'),
  },

  select: (db, ids, today) =>
    db
      .selectFrom('properties')
      .select([...SYSTEM_COLUMNS, 'display_id as property_id', ...fieldNames(PropertyFields)])
      .select((property) => [
        'total_rooms',
        roomCount.as('room_count'),
        jsonObjectFrom(agentOf(property)).as('agent'),
        jsonObjectFrom(shownLeaseOf(property, today)).as('lease'),
        jsonArrayFrom(landlordsOf(property)).as('landlords'),
      ])
      .where('id', '=', anyOf(ids)),
};
