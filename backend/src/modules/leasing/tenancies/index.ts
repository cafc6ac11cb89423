import { sql } from 'kysely';
import { BILLING_CYCLES, RENEWAL_STATES, TENANCY_STATUSES } from '#common/options';
import { byColumn, choiceFilter, flagFilter, idFilter, textFilter } from '#platform/api';
import { action, defineResource, deletionActions } from '#platform/define';
import { byPropertyName, rentInForce } from '#modules/portfolio';
import { accountBalance, accountRecords, tenancyBalance } from './balances.js';
import { CorrectTenancy, correctTenancy, LetRoom, letRoom } from './commands.js';
import { tenancyErasureRule } from './erasure.js';
import { tenancyExtensions } from './extensions.js';
import {
  studentPassExpiry,
  tenancyExpiry,
  tenancyWithoutTerms,
  visaExpiry,
} from './notifications.js';
import { tenancyRecord } from './record.js';
import { rentChangesView, tenanciesView, tenancyTenantsView } from './reporting.js';
import { placeOrTenantMatches } from './search.js';
import { renewalState, tenancyStatus } from './status.js';
import { warnOfUncoveredTenancies } from './uncovered-tenancies.js';
import { tenancyColumns, TenancyView } from './view.js';

const LIVE_TENANTS = sql`
  tenancy_tenants as link join contacts on contacts.id = link.tenant_id and link.deleted_with is null`;

export const tenancies = defineResource(tenancyRecord, {
  view: TenancyView,
  displayIdField: 'tenancy_id',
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
    current_rent: rentInForce,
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
      // References are stored in upper case, so comparing this way uses the index.
      where: (values) => sql`payment_reference in (select upper(unnest(${values}::text[])))`,
    },
    status: choiceFilter(tenancyStatus, TENANCY_STATUSES),
    renewal_state: choiceFilter(renewalState, RENEWAL_STATES),
    rolling: flagFilter(() => sql`(rolling is true)`),
    billing_cycle: choiceFilter(() => sql`coalesce(billing_cycle, 'calendar')`, BILLING_CYCLES),
  },
  alsoMatches: placeOrTenantMatches,
  related: accountRecords,

  select: (query, today) => query.select((tenancy) => tenancyColumns(tenancy, today)),

  create: action(LetRoom, letRoom),
  correct: action(CorrectTenancy, correctTenancy, { preview: true }),
  deletion: deletionActions(tenancyRecord, { preview: true }),
  extensions: tenancyExtensions,
  notifications: [tenancyExpiry, visaExpiry, studentPassExpiry, tenancyWithoutTerms],
  reporting: [tenanciesView, tenancyTenantsView, rentChangesView],
  erasureRules: [tenancyErasureRule],
  changeHandlers: [warnOfUncoveredTenancies],
});
