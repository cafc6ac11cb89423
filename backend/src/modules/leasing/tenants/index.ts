import { ApiProperty, IntersectionType, PickType } from '@nestjs/swagger';
import { sql, type ExpressionBuilder } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import type { Day } from '#common/calendar';
import { idFilter, isShownWith } from '#platform/api';
import { defineResource, deletionActions } from '#platform/define';
import { ViewFields } from '#platform/records';
import type { Tables } from '#platform/storage';
import {
  contactRecord,
  contactsOfType,
  ContactView,
  everLinkedTo,
  ScreenedContactFields,
  selectContact,
  withErasureRoutes,
} from '#modules/people';
import { CurrentRent, PropertySummary, rentInForce } from '#modules/portfolio';
import { RoomSummary } from '../records/room.js';
import { tenancyRecord } from '../tenancies/record.js';
import { stayColumns, tenancyStatus } from '../tenancies/status.js';
import { StayView, TenancyView } from '../tenancies/view.js';
import { correctTenant, createTenant } from './commands.js';
import { tenantDeletionRule } from './room-links.js';

/** A past, current or future tenancy of a tenant, with its room. */
class TenantRoom extends IntersectionType(
  StayView,
  PickType(TenancyView, [
    'id',
    'tenancy_id',
    'status',
    'start_date',
    'end_date',
    'rolling',
    'room',
    'property',
  ]),
) {
  @CurrentRent(true) monthly_rent!: number | null;
  @ApiProperty() main_tenant!: boolean;
}

class TenantView extends IntersectionType(ContactView, ViewFields(ScreenedContactFields)) {
  @ApiProperty({ type: [TenantRoom], description: 'Latest first' }) rooms!: TenantRoom[];
}

const roomsOf = (tenant: ExpressionBuilder<Tables, 'contacts'>, today: Day) =>
  tenant
    .selectFrom('tenancy_tenants as link')
    .innerJoin('tenancies', 'tenancies.id', 'link.tenancy_id')
    .select(['tenancies.id', 'tenancies.display_id as tenancy_id', 'main_tenant'])
    .select(['start_date', 'end_date', 'rolling', tenancyStatus(today).as('status')])
    .select(rentInForce(today).as('monthly_rent'))
    .select(stayColumns(today))
    .select([
      RoomSummary.select('tenancies.room_id').as('room'),
      PropertySummary.select('tenancies.property_id').as('property'),
    ])
    .whereRef('link.tenant_id', '=', 'contacts.id')
    .where(isShownWith('contacts', 'link'))
    .orderBy('stay_start_date', 'desc')
    .orderBy('tenancies.number');

const contacts = contactsOfType('Tenant');

export const tenants = withErasureRoutes(
  defineResource(contactRecord, {
    ...contacts,
    controllerName: 'TenantController',
    view: TenantView,
    filters: {
      ...contacts.filters,
      room_id: {
        ...idFilter('room_id'),
        where: (ids) => sql`id in (
        select tenant_id from tenancy_tenants as link join tenancies on tenancies.id = link.tenancy_id
        where room_id = any(${ids}) and link.deleted_with is null and cancelled_on is null
      )`,
      },
    },
    related: (db, id) => everLinkedTo(db, id, tenancyRecord, 'tenants'),

    select: (query, today) =>
      selectContact(query).select((tenant) => jsonArrayFrom(roomsOf(tenant, today)).as('rooms')),

    create: createTenant,
    correct: correctTenant,
    deletion: deletionActions(contactRecord, { name: 'Tenant' }),
    deletionRules: [tenantDeletionRule],
  }),
);
