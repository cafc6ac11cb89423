import { ApiProperty } from '@nestjs/swagger';
import { sql, type ExpressionBuilder, type RawBuilder } from 'kysely';
import { jsonArrayFrom, jsonObjectFrom } from 'kysely/helpers/postgres';
import type { Day } from '#common/calendar';
import { isShownWith, OptionalText, RecordView, type Sort } from '#platform/api';
import { ExtensionPoint } from '#platform/define';
import type { Tables } from '#platform/storage';
import { CONTACT_SUMMARY_COLUMNS, ContactSummary, LinkedContact } from '#modules/people';
import { LEASE_COLUMNS, LeaseSummary, shownLeaseFirst } from '../property-leases/view.js';
import { PropertyFields } from '../records/property-fields.js';
import { rentInForce } from '../rent-changes.js';

class PropertyLandlord extends LinkedContact {
  @ApiProperty({ format: 'uuid' }) landlord_id!: string;
  @ApiProperty() main_landlord!: boolean;
  @OptionalText() banking_bank_name!: string | null;
  @OptionalText() banking_account_number!: string | null;
  @OptionalText() banking_account_name!: string | null;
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

  @ApiProperty({
    type: String,
    format: 'date',
    nullable: true,
    description: "Its last lease's end",
  })
  leased_until!: Day | null;

  @ApiProperty({ type: [PropertyLandlord] })
  landlords!: PropertyLandlord[];

  @ApiProperty({ type: 'integer', description: 'Today. A Whole Unit counts as its rooms' })
  let_rooms!: number;

  @ApiProperty({ type: 'integer', description: 'The rooms that are leased or let today' })
  available_rooms!: number;
}

type PropertyExpressions = ExpressionBuilder<Tables, 'properties'>;

const isWithProperty = (table: string) => isShownWith('properties', table);

const agentOf = (property: PropertyExpressions) =>
  property
    .selectFrom('contacts')
    .select(CONTACT_SUMMARY_COLUMNS)
    .whereRef('contacts.id', '=', 'properties.acquisition_agent_id')
    .where('contacts.system_deleted_at', 'is', null);

const shownLeaseOf = (property: PropertyExpressions, today: Day) =>
  property
    .selectFrom('property_leases')
    .select([...LEASE_COLUMNS, rentInForce(today).as('current_rent')])
    .whereRef('property_leases.property_id', '=', 'properties.id')
    .where(isWithProperty('property_leases'))
    .orderBy(shownLeaseFirst(today))
    .limit(1);

const lastLeaseEndOf = (property: PropertyExpressions) =>
  property
    .selectFrom('property_leases')
    .select('end_date')
    .whereRef('property_leases.property_id', '=', 'properties.id')
    .where(isWithProperty('property_leases'))
    .orderBy('end_date', 'desc')
    .limit(1);

const landlordsOf = (property: PropertyExpressions) =>
  property
    .selectFrom('property_landlords as link')
    .innerJoin('contacts', 'contacts.id', 'link.landlord_id')
    .select(['landlord_id', 'main_landlord', 'relationship_start_date', 'relationship_end_date'])
    .select(CONTACT_SUMMARY_COLUMNS)
    .select(['banking_bank_name', 'banking_account_number', 'banking_account_name'])
    .whereRef('link.property_id', '=', 'properties.id')
    .where(isWithProperty('link'))
    .orderBy('rank');

/** SQL for how many rooms a row of `properties` has. The module that owns the rooms supplies it. */
export const propertyRoomCounts = new ExtensionPoint<RawBuilder<number>>();

const roomCount = () => sql<number>`${sql.join(propertyRoomCounts.parts, sql` + `)}`;

type OccupancyQuery = (day: Day, propertyIds?: string[]) => RawBuilder<unknown>;

/** SQL for rows of `property_id`, `let_rooms` and `available_rooms`, from the same module. */
export const propertyOccupancy = new ExtensionPoint<OccupancyQuery>();

export function occupancyOf(today: Day, ids?: string[]) {
  const queries = propertyOccupancy.parts.map((query) => query(today, ids));
  return sql<{ property_id: string }>`(${sql.join(queries, sql` union all `)})`.as('occupancy');
}

/** The share that is let. It is computed once for all properties, since a sort cannot join. */
export const byOccupancy: Sort = (today) => sql`(
  (select jsonb_object_agg(property_id, let_rooms::float / nullif(available_rooms, 0))
    from ${occupancyOf(today)}) ->> id::text)::float`;

export const byLeaseEnd: Sort = (today) => sql`(
  select end_date from property_leases
  where property_id = properties.id and property_leases.system_deleted_at is null
  order by ${shownLeaseFirst(today)} limit 1)`;

/** The columns that `PropertyView` adds to a property's fields, in a query that joins `occupancyOf`. */
export const propertyColumns = (property: PropertyExpressions, today: Day) =>
  [
    'total_rooms',
    roomCount().as('room_count'),
    jsonObjectFrom(agentOf(property)).as('agent'),
    jsonObjectFrom(shownLeaseOf(property, today)).as('lease'),
    lastLeaseEndOf(property).as('leased_until'),
    jsonArrayFrom(landlordsOf(property)).as('landlords'),
    sql<number>`coalesce(let_rooms, 0)`.as('let_rooms'),
    sql<number>`coalesce(available_rooms, 0)`.as('available_rooms'),
  ] as const;
