import { ApiProperty, IntersectionType, PickType } from '@nestjs/swagger';
import { sql, type ExpressionBuilder } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import type { Day } from '../../../../../common/calendar.js';
import {
  fieldNames,
  goesWith,
  idFilter,
  Shown,
  type Resource,
  type Tables,
} from '../../../platform/index.js';
import {
  contactsOfType,
  ContactView,
  everLinkedTo,
  ScreenedContactFields,
  selectContacts,
} from '../../people/index.js';
import { propertySummary } from '../../portfolio/index.js';
import { roomSummary } from '../rooms/summary.js';
import { tenancyRecord } from '../tenancies/projection.js';
import { StayView, TenancyView } from '../tenancies/resource.js';
import { stayColumns, tenancyStatus } from '../tenancies/status.js';

/** One of a tenant's tenancies, past ones included, with its room. */
class TenantRoom extends IntersectionType(
  StayView,
  PickType(TenancyView, [
    'id',
    'tenancy_id',
    'status',
    'start_date',
    'end_date',
    'monthly_rent',
    'room',
    'property',
  ]),
) {
  @ApiProperty() main_tenant!: boolean;
}

export class TenantView extends IntersectionType(ContactView, Shown(ScreenedContactFields)) {
  @ApiProperty({ type: [TenantRoom], description: 'Latest first' }) rooms!: TenantRoom[];
}

const roomsOf = (tenant: ExpressionBuilder<Tables, 'contacts'>, today: Day) =>
  tenant
    .selectFrom('tenancy_tenants as link')
    .innerJoin('tenancies', 'tenancies.id', 'link.tenancy_id')
    .select(['tenancies.id', 'tenancies.display_id as tenancy_id', 'main_tenant'])
    .select(['start_date', 'end_date', 'monthly_rent', tenancyStatus(today).as('status')])
    .select(stayColumns(today))
    .select([
      roomSummary('tenancies.room_id').as('room'),
      propertySummary('tenancies.property_id').as('property'),
    ])
    .whereRef('link.tenant_id', '=', 'contacts.id')
    .where(goesWith('contacts', 'link'))
    .orderBy('stay_start_date', 'desc')
    .orderBy('tenancies.number');

const contacts = contactsOfType('Tenant');

export const tenants: Resource<TenantView> = {
  ...contacts,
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

  select: (db, ids, today) =>
    selectContacts(db, ids)
      .select(fieldNames(ScreenedContactFields))
      .select((tenant) => jsonArrayFrom(roomsOf(tenant, today)).as('rooms')),
};
