import { ApiProperty, PickType } from '@nestjs/swagger';
import { expressionBuilder, sql, type RawBuilder } from 'kysely';
import { jsonObjectFrom } from 'kysely/helpers/postgres';
import { dayInSingapore, type Day } from '../../../../../common/calendar.js';
import { TENANCY_STATUSES, TENANT_TYPES } from '../../../../../common/options.js';
import { RecordView, type DayInSql, type Sort, type Tables } from '../../../platform/index.js';
import { TenancyFields } from '../tenancies/fields.js';
import { isOpenOn, isStayOpenOn, tenancyStatus } from '../tenancies/status.js';
import { roomsOn } from './availability.js';

/* What a row of `rooms` shows of its tenancies. It depends on today, so none of it is projected. */

const TERMS = ['start_date', 'end_date', 'monthly_rent'] as const;

export class RoomTenancy extends PickType(RecordView(TenancyFields), ['id', ...TERMS]) {
  @ApiProperty({ example: 'T-0001' }) tenancy_id!: string;
  @ApiProperty({ enum: TENANCY_STATUSES }) status!: string;
  @ApiProperty({ format: 'uuid', description: 'The main tenant' }) tenant_id!: string;
  @ApiProperty() tenant_name!: string;
  @ApiProperty({ enum: TENANT_TYPES }) tenant_type!: string;
}

const IS_OWN = sql<boolean>`tenancies.room_id = rooms.id`;

/** A Whole Unit and the rooms of its home keep one another from being let. */
const IS_BLOCKING = sql<boolean>`tenancies.room_id in (
  select other.id from rooms as other
  where other.property_id = rooms.property_id and other.id <> rooms.id
    and 'Whole Unit' in (other.room_type, rooms.room_type))`;

/** The current tenancy, or else the next one. */
function firstOpenTenancy(today: DayInSql, whose = IS_OWN) {
  return expressionBuilder<Tables, 'rooms'>()
    .selectFrom('tenancies')
    .where(whose)
    .where('tenancies.system_deleted_at', 'is', null)
    .where(isOpenOn(today))
    .orderBy('start_date')
    .limit(1);
}

function withMainTenant(today: Day, whose = IS_OWN) {
  return firstOpenTenancy(today, whose)
    .innerJoin('tenancy_tenants as link', 'link.tenancy_id', 'tenancies.id')
    .innerJoin('contacts', 'contacts.id', 'link.tenant_id')
    .where('link.main_tenant', '=', true);
}

/** By the room's own tenancies alone. The screens show `occupancy_status` in its place. */
export function occupancy(today: DayInSql) {
  const state = sql<string>`case ${tenancyStatus(today)} when 'active' then 'Occupied' else 'Reserved' end`;
  return sql<string>`coalesce(${firstOpenTenancy(today).select(state.as('occupancy'))}, 'Vacant')`;
}

/** For a sort or a filter. It is worked out once for all rooms, which a join cannot do there. */
export function ofAllRooms(column: string) {
  return (today: Day) => sql`(
    (select jsonb_object_agg(id, ${sql.ref(column)}) from ${roomsOn(today)} as standing) ->> id::text)`;
}

export function shownTenancy(today: Day, whose = IS_OWN) {
  return jsonObjectFrom(
    withMainTenant(today, whose)
      .select(['tenancies.id', 'tenancies.display_id as tenancy_id', ...TERMS])
      .select(['link.tenant_id', 'contacts.label as tenant_name', 'contacts.type as tenant_type'])
      .select(tenancyStatus(today).as('status')),
  );
}

export const blockingTenancy = (today: Day) =>
  shownTenancy(today, IS_BLOCKING).as('blocking_tenancy');

export function byShownTenancy(value: RawBuilder<unknown>): Sort {
  return (today) => sql`${withMainTenant(today).select(value.as('value'))}`;
}

/** A room is found by its main tenant, and by the others who live in it or are about to. */
export function occupantMatches(pattern: string) {
  const today = dayInSingapore();
  return sql`id in (
    select room_id from contacts
    join tenancy_tenants as link on link.tenant_id = contacts.id and link.deleted_with is null
    join tenancies on tenancies.id = link.tenancy_id
    where contacts.name_search like ${pattern} and ${isOpenOn(today)}
      and (link.main_tenant or ${isStayOpenOn(today)})
  )`;
}
