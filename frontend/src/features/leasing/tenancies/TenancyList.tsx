import { formatPeriod } from '../../../../../common/calendar';
import type { Tenancy } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import { RecordLink } from '../../../records/links/RecordLink';
import { ListPage } from '../../../records/list/ListPage';
import { formatMoney } from '../../../ui/format';
import type { TableLayout } from '../../../ui/table/table';
import { LeaseStatusBadge } from '../../portfolio/lease-terms/LeaseStatusBadge';
import { formatBalance } from '../../../ui/money';
import { formatEndDate } from './end-date';
import { describeRenewal, isUpForRenewal, RenewalStateBadge } from './RenewalStateBadge';
import { namedTenants, tenantNames } from './tenancy';

const { column, filter } = viewFields('tenancies');

function mainTenant(tenancy: Tenancy) {
  const tenants = namedTenants(tenancy);
  const main = tenants.find((tenant) => tenant.main_tenant);
  if (!main) return null;

  return (
    <>
      <RecordLink page="tenants" id={main.contact_id}>
        {main.name}
      </RecordLink>
      {tenants.length > 1 && ` and ${tenants.length - 1} more`}
    </>
  );
}

const TENANCY_TABLE: TableLayout<Tenancy> = {
  columns: [
    column('tenancy_id', { label: 'ID', primary: true, nowrap: true }),
    { label: 'Tenant Name', sortBy: 'tenant_name', render: mainTenant },
    {
      label: 'Property Name',
      sortBy: 'property_name',
      render: (tenancy) => tenancy.property.property_name,
    },
    { label: 'Room Number', sortBy: 'room_number', render: (tenancy) => tenancy.room.room_number },
    column('start_date'),
    column('end_date', { render: formatEndDate }),
    column('current_rent', {
      label: 'Monthly Rent',
      render: (tenancy) => formatMoney(tenancy.current_rent),
    }),
    column('account_balance', {
      nowrap: true,
      render: (tenancy) => formatBalance(tenancy.account_balance),
    }),
    column('status', { render: (tenancy) => <LeaseStatusBadge status={tenancy.status} /> }),
    column('renewal_state', {
      label: 'Renewal',
      render: (tenancy) =>
        isUpForRenewal(tenancy, tenancy.end_date) ? <RenewalStateBadge renewal={tenancy} /> : null,
    }),
  ],
  summary: (tenancy) => ({
    title: tenantNames(tenancy),
    details: [
      tenancy.room.room_number,
      tenancy.property.property_name,
      formatPeriod(tenancy),
      isUpForRenewal(tenancy, tenancy.end_date) ? `Renewal: ${describeRenewal(tenancy)}` : null,
      tenancy.account_balance === 0
        ? null
        : `Account balance ${formatBalance(tenancy.account_balance)}`,
    ],
    aside: <LeaseStatusBadge status={tenancy.status} />,
  }),
};

export default function TenancyList() {
  return (
    <ListPage
      resource="tenancies"
      table={TENANCY_TABLE}
      sort={{ field: 'tenancy_id', order: 'DESC' }}
      filters={[
        filter('status'),
        filter('renewal_state', { label: 'Renewal', all: 'All Renewals' }),
      ]}
      emptyHint="A tenancy lets one room to one or more tenants. Past ones stay listed here."
    />
  );
}
