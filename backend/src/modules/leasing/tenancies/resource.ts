import { ApiProperty, IntersectionType, PickType } from '@nestjs/swagger';
import { sql, type ExpressionBuilder } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import type { Day } from '../../../../../common/calendar.js';
import { TENANCY_STATUSES } from '../../../../../common/options.js';
import {
  anyOf,
  byColumn,
  choiceFilter,
  fieldNames,
  goesWith,
  idFilter,
  RecordView,
  SYSTEM_COLUMNS,
  textFilter,
  idsMeetingAny,
  type Resource,
  type Tables,
} from '../../../platform/index.js';
import {
  accountBalance,
  accountRecords,
  depositHeld,
  tenancyBalance,
} from '../../journal/index.js';
import { CONTACT_SUMMARY_COLUMNS, ContactView, LinkedContact } from '../../people/index.js';
import {
  byPropertyName,
  propertyMatches,
  propertySummary,
  PropertySummary,
} from '../../portfolio/index.js';
import { roomSummary, RoomSummary } from '../rooms/summary.js';
import { moneyIsPosted } from './deposit.js';
import { TenancyFields } from './fields.js';
import { tenancyRecord } from './projection.js';
import { stayColumns, tenancyStatus } from './status.js';

const IDENTITY = [
  'contact_id_type',
  'contact_id_number',
  'personal_street_address',
  'personal_floor_number',
  'personal_unit_number',
  'personal_postal_code',
] as const;

/** The part of a tenancy that is within one tenant's own dates. */
export class StayView {
  @ApiProperty({
    enum: TENANCY_STATUSES,
    description: "By the tenant's own dates. Cancelled also where they miss the tenancy",
  })
  stay_status!: string;

  @ApiProperty({ format: 'date', description: "The tenant's first day in this tenancy" })
  stay_start_date!: Day;

  @ApiProperty({ type: String, format: 'date', nullable: true, description: 'Their last day' })
  stay_end_date!: Day | null;
}

class Occupant extends IntersectionType(LinkedContact, StayView, PickType(ContactView, IDENTITY)) {
  @ApiProperty({ format: 'uuid' }) tenant_id!: string;
  @ApiProperty() main_tenant!: boolean;
}

export class TenancyView extends RecordView(TenancyFields) {
  @ApiProperty({ example: 'T-0001' }) tenancy_id!: string;
  @ApiProperty({ description: 'The same as tenancy_id' }) lease_id!: string;
  @ApiProperty({ enum: TENANCY_STATUSES }) status!: string;
  @ApiProperty({ format: 'uuid' }) room_id!: string;
  @ApiProperty() room!: RoomSummary;
  @ApiProperty({ format: 'uuid' }) property_id!: string;
  @ApiProperty() property!: PropertySummary;
  @ApiProperty({ type: [Occupant] }) tenants!: Occupant[];

  @ApiProperty({ example: 'RL00012N' }) payment_reference!: string;
  @ApiProperty({ description: 'Owed, in SGD. Negative when in credit' }) balance!: number;
  @ApiProperty({ description: 'What has been paid of the deposit' }) deposit_held!: number;

  @ApiProperty({ description: 'The balance together with its renewals and changes of room' })
  account_balance!: number;

  @ApiProperty({ description: 'The deposit and refund fields follow from the books' })
  money_posted!: boolean;

  @ApiProperty({ type: String, format: 'date', nullable: true }) move_out_date!: Day | null;
  @ApiProperty({ type: String, format: 'date', nullable: true }) cancelled_on!: Day | null;
  @ApiProperty({ type: String, nullable: true }) cancellation_reason!: string | null;

  @ApiProperty({ type: String, format: 'uuid', nullable: true, description: 'The one before' })
  renews_id!: string | null;

  @ApiProperty({ type: String, format: 'uuid', nullable: true, description: 'The one after' })
  renewed_as_id!: string | null;
}

const tenantsOf = (tenancy: ExpressionBuilder<Tables, 'tenancies'>, today: Day) =>
  tenancy
    .selectFrom('tenancy_tenants as link')
    .innerJoin('contacts', 'contacts.id', 'link.tenant_id')
    .select(['tenant_id', 'main_tenant', 'relationship_start_date', 'relationship_end_date'])
    .select([...CONTACT_SUMMARY_COLUMNS, ...IDENTITY, ...stayColumns(today)])
    .whereRef('link.tenancy_id', '=', 'tenancies.id')
    .where(goesWith('tenancies', 'link'))
    .orderBy('rank');

const LIVE_TENANTS = sql`
  tenancy_tenants as link join contacts on contacts.id = link.tenant_id and link.deleted_with is null`;

/** Whether a row of `tenancies` has a tenant of that name. */
export const tenantMatches = (pattern: string) =>
  sql`id in (select tenancy_id from ${LIVE_TENANTS} where name_search like ${pattern})`;

const placeOrTenantMatches = (pattern: string) => [
  propertyMatches(pattern),
  sql`room_id in (select id from rooms where search like ${pattern})`,
  tenantMatches(pattern),
];

/** For the lists of tables that have a `tenancy_id`: a search that would find the tenancy. */
export function tenancyMatches(pattern: string) {
  const ways = [sql`search like ${pattern}`, ...placeOrTenantMatches(pattern)];
  return sql`tenancy_id in ${idsMeetingAny('tenancies', ways)}`;
}

const successorId = sql<string | null>`(
  select id from tenancies as next
  where next.renews_id = tenancies.id and next.system_deleted_at is null and next.cancelled_on is null)`;

export const tenancies: Resource<TenancyView> = {
  name: 'tenancies',
  type: tenancyRecord,
  view: TenancyView,
  displayIdField: 'tenancy_id',
  fixedFields: ['room_id', 'property_id'],
  sorts: {
    lease_id: byColumn('number'),
    property_name: byPropertyName,
    room_number: () => sql`(select lower(room_number) from rooms where rooms.id = room_id)`,
    tenant_name: () => sql`(
      select lower(contacts.label) from ${LIVE_TENANTS} where tenancy_id = tenancies.id and main_tenant
    )`,
    start_date: byColumn('start_date'),
    end_date: byColumn('end_date'),
    monthly_rent: byColumn('monthly_rent'),
    status: tenancyStatus,
    balance: () => tenancyBalance(),
    account_balance: () => accountBalance(),
  },
  filters: {
    room_id: idFilter('room_id'),
    property_id: idFilter('property_id'),
    tenant_id: {
      ...idFilter('tenant_id'),
      where: (ids) =>
        sql`id in (select tenancy_id from ${LIVE_TENANTS} where tenant_id = any(${ids}))`,
    },
    payment_reference: {
      ...textFilter('payment_reference'),
      // References are stored in capitals, so this way their index can answer.
      where: (values) => sql`payment_reference in (select upper(unnest(${values}::text[])))`,
    },
    status: choiceFilter(tenancyStatus, TENANCY_STATUSES),
  },
  alsoMatches: placeOrTenantMatches,
  related: accountRecords,

  select: (db, ids, today) =>
    db
      .selectFrom('tenancies')
      .select([...SYSTEM_COLUMNS, ...fieldNames(TenancyFields)])
      .select(['display_id as tenancy_id', 'display_id as lease_id', 'room_id', 'property_id'])
      .select(['payment_reference', 'move_out_date', 'renews_id'])
      .select(['cancelled_on', 'cancellation_reason'])
      .select((tenancy) => [
        tenancyBalance().as('balance'),
        accountBalance().as('account_balance'),
        depositHeld(today).as('deposit_held'),
        moneyIsPosted.as('money_posted'),
        successorId.as('renewed_as_id'),
        tenancyStatus(today).as('status'),
        roomSummary('tenancies.room_id').as('room'),
        propertySummary('tenancies.property_id').as('property'),
        jsonArrayFrom(tenantsOf(tenancy, today)).as('tenants'),
      ])
      .where('id', '=', anyOf(ids)),
};
