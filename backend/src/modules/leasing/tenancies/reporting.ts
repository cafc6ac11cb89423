import { sql } from 'kysely';
import { RECORD_TIMES, TODAY, type ReportingView } from '#platform/records';
import { rentInForce } from '#modules/portfolio';
import { depositHeld, tenancyBalance } from './balances.js';
import { renewalState, stayColumns, tenancyStatus } from './status.js';

export const tenanciesView: ReportingView = {
  name: 'tenancies',
  comment: 'The lettings of rooms, past, present and to come',
  columns: {
    id: ['uuid', 'The key'],
    display_id: ['text', 'Such as T-0001'],
    property_id: ['uuid', 'In properties'],
    room_id: ['uuid', 'In rooms'],
    main_tenant_id: ['uuid', 'In contacts'],
    status: ['text', 'Today: awaiting_terms, upcoming, active, ended or cancelled'],
    start_date: ['date', 'Its first day'],
    end_date: ['date', 'Its last day; null while it is rolling, or awaits its terms'],
    term: ['integer', 'In months'],
    monthly_rent: ['numeric(12, 2)', 'What the tenants pay today, or on its nearest day, in SGD'],
    payment_day: ['integer', 'The day of the month on which the rent is due'],
    occupants_number: ['integer', 'How many people live there, as entered'],
    utilities_included: ['text', 'Yes, No or Partial'],
    utility_cap: ['numeric(12, 2)', 'A month, in SGD'],
    security_deposit: ['numeric(12, 2)', 'As agreed, in SGD'],
    deposit_paid_date: ['date', 'When the deposit was paid'],
    renewal_option: ['text', 'Yes or No'],
    ...RECORD_TIMES,
    renews_id: ['uuid', 'The tenancy that it renews, or whose room was changed, in tenancies'],
    payment_reference: ['text', 'What the tenants quote when they pay. Renewals share it'],
    balance: ['numeric(12, 2)', 'What it owes, in SGD; negative when in credit'],
    deposit_held: ['numeric(12, 2)', 'What is held of its deposit today, in SGD'],
    cancelled_on: ['date', 'When it was cancelled. Such a tenancy never began, whatever its dates'],
    minor_repair_cap: ['numeric(12, 2)', 'The most that the tenant pays of one repair, in SGD'],
    starting_rent: ['numeric(12, 2)', 'The rent until its first change, in SGD'],
    rolling: ['boolean', 'It is let with no end date, until notice is given'],
    billing_cycle: ['text', 'calendar or anniversary'],
    renewal_state: ['text', 'not_asked, offered, accepted or leaving; null without an end date'],
    offered_rent: ['numeric(12, 2)', 'For a renewal, in SGD'],
  },
  query: sql`
    select id, display_id, property_id, room_id, start_date, end_date, term, payment_day,
      occupants_number, utilities_included, utility_cap, security_deposit, deposit_paid_date,
      renewal_option, system_created_at, system_updated_at, renews_id, payment_reference,
      cancelled_on, minor_repair_cap, offered_rent, rolling is true as rolling,
      ${rentInForce(TODAY)} as monthly_rent, monthly_rent as starting_rent,
      coalesce(billing_cycle, 'calendar') as billing_cycle, ${renewalState()} as renewal_state,
      main.tenant_id as main_tenant_id, ${tenancyStatus(TODAY)} as status,
      ${tenancyBalance()} as balance, ${depositHeld(TODAY)} as deposit_held
    from tenancies
    left join tenancy_tenants as main on main.tenancy_id = tenancies.id and main.main_tenant
    where system_deleted_at is null`,
};

export const rentChangesView: ReportingView = {
  name: 'rent_changes',
  comment: 'One row for each change of rent on a tenancy or a property lease',
  columns: {
    tenancy_id: ['uuid', 'In tenancies; null for a lease'],
    lease_id: ['uuid', 'In property_leases; null for a tenancy'],
    property_id: ['uuid', 'In properties'],
    from_date: ['date', 'The first day at this rent. After the end date, it has no effect'],
    monthly_rent: ['numeric(12, 2)', 'In SGD. Zero is rent-free'],
    previous_rent: ['numeric(12, 2)', 'The rent that it replaces, in SGD'],
  },
  query: sql`
    select tenancy_id, lease_id, property_id, "from" as from_date, change.monthly_rent,
      lag(change.monthly_rent, 1, contracts.monthly_rent)
        over (partition by tenancy_id, lease_id, property_id order by "from") as previous_rent
    from (
      select id as tenancy_id, null::uuid as lease_id, property_id, monthly_rent, rent_changes
      from tenancies where system_deleted_at is null
      union all
      select null, id, property_id, monthly_rent, rent_changes
      from property_leases where system_deleted_at is null
    ) as contracts, jsonb_to_recordset(rent_changes) as change ("from" date, monthly_rent numeric)`,
};

export const tenancyTenantsView: ReportingView = {
  name: 'tenancy_tenants',
  comment: 'One row for each tenant of each tenancy, those who have left included',
  columns: {
    tenancy_id: ['uuid', 'In tenancies'],
    tenant_id: ['uuid', 'In contacts'],
    main_tenant: ['boolean', 'True for one tenant of each tenancy'],
    relationship_start_date: ['date', 'Since when'],
    relationship_end_date: ['date', 'Until when'],
    stay_status: ['text', 'As the status in tenancies, but by the days of this tenant'],
    stay_start_date: ['date', "The later of the tenancy's start and their own"],
    stay_end_date: ['date', "The earlier of the tenancy's end and their own"],
  },
  query: sql`
    select link.*, ${sql.join(stayColumns(TODAY))}
    from tenancy_tenants as link join tenancies on tenancies.id = link.tenancy_id
    where link.deleted_with is null`,
};
