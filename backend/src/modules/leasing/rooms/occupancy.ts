import { ApiProperty, PickType } from '@nestjs/swagger';
import { expressionBuilder, sql, type RawBuilder } from 'kysely';
import { jsonObjectFrom } from 'kysely/helpers/postgres';
import { dayInSingapore, type Day } from '#common/calendar';
import { TENANCY_STATUSES, TENANT_TYPES } from '#common/options';
import { RecordView, type Sort } from '#platform/api';
import type { DayInSql } from '#platform/records';
import type { Tables } from '#platform/storage';
import { CurrentRent, rentInForce } from '#modules/portfolio';
import { TenancyFields } from '../tenancies/fields.js';
import { isOpenOn, isStayOpenOn, tenancyStatus } from '../tenancies/status.js';
import { roomsOn } from './availability.js';

/*
 * SQL for the tenancies that a row of `rooms` shows. These depend on today, so are not projected.
 */

const TERMS = ['start_date', 'end_date', 'rolling'] as const;

export class RoomTenancy extends PickType(RecordView(TenancyFields), ['id', ...TERMS]) {
  @CurrentRent(true) monthly_rent!: number | null;
  @ApiProperty({ example: 'T-0001' }) tenancy_id!: string;
  @ApiProperty({ enum: TENANCY_STATUSES }) status!: string;
  @ApiProperty({ format: 'uuid', description: 'The main tenant' }) tenant_id!: string;
  @ApiProperty() tenant_name!: string;
  @ApiProperty({ enum: TENANT_TYPES }) tenant_type!: string;
}

const IS_OWN = sql<boolean>`tenancies.room_id = rooms.id`;

/**
 * A tenancy of a Whole Unit blocks the property's other rooms, and the reverse. `bookingsOf` has
 * the same rule for many rooms at once, in a form that is slower when run for each row.
 */
const IS_BLOCKING = sql<boolean>`tenancies.room_id in (
  select other.id from rooms as other
  where other.property_id = rooms.property_id and other.id <> rooms.id
    and 'Whole Unit' in (other.room_type, rooms.room_type))`;

/** The current tenancy, or else the next one. */
function firstOpenTenancy(today: DayInSql, roomCondition = IS_OWN) {
  return expressionBuilder<Tables, 'rooms'>()
    .selectFrom('tenancies')
    .where(roomCondition)
    .where('tenancies.system_deleted_at', 'is', null)
    .where(isOpenOn(today))
    .orderBy('start_date')
    .limit(1);
}

function withMainTenant(today: Day, roomCondition = IS_OWN) {
  return firstOpenTenancy(today, roomCondition)
    .innerJoin('tenancy_tenants as link', 'link.tenancy_id', 'tenancies.id')
    .innerJoin('contacts', 'contacts.id', 'link.tenant_id')
    .where('link.main_tenant', '=', true);
}

/** Occupancy by the room's own tenancies only. The screens show `occupancy_status` instead. */
export function occupancy(today: DayInSql) {
  const state = sql<string>`case ${tenancyStatus(today)} when 'active' then 'Occupied' else 'Reserved' end`;
  return sql<string>`coalesce(${firstOpenTenancy(today).select(state.as('occupancy'))}, 'Vacant')`;
}

/** A column of `roomsOn`, computed once for all rooms, since a sort or filter cannot join. */
export function availabilityColumn(column: string) {
  return (today: Day) => sql`(
    (select jsonb_object_agg(id, ${sql.ref(column)}) from ${roomsOn(today)} as room_status) ->> id::text)`;
}

export function shownTenancy(today: Day, roomCondition = IS_OWN) {
  return jsonObjectFrom(
    withMainTenant(today, roomCondition)
      .select(['tenancies.id', 'tenancies.display_id as tenancy_id', ...TERMS])
      .select(['link.tenant_id', 'contacts.label as tenant_name', 'contacts.type as tenant_type'])
      .select([rentInForce(today).as('monthly_rent'), tenancyStatus(today).as('status')]),
  );
}

export const blockingTenancy = (today: Day) =>
  shownTenancy(today, IS_BLOCKING).as('blocking_tenancy');

export function byShownTenancy(value: RawBuilder<unknown>): Sort {
  return (today) => sql`${withMainTenant(today).select(value.as('value'))}`;
}

/** Matches a room by its main tenant's name, or by the name of another current or future tenant. */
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
