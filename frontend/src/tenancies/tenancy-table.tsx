import { formatPeriod } from '../../../common/calendar';
import type { Tenancy } from '../api/records';
import { pathTo } from '../paths';
import { asDay, asMoney } from '../shared/format';
import { LeaseStatusBadge } from '../shared/lease/LeaseStatusBadge';
import type { TableLayout } from '../shared/list/table';
import { RecordLink } from '../shared/RecordLink';
import { asBalance } from './account/balance';
import { namedTenants, tenantNames } from './tenant-names';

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

export const TENANCY_TABLE: TableLayout<Tenancy> = {
  linkTo: (tenancy) => pathTo('tenancies', tenancy.id),
  columns: [
    {
      label: 'ID',
      sortBy: 'tenancy_id',
      primary: true,
      nowrap: true,
      render: (tenancy) => tenancy.tenancy_id,
    },
    { label: 'Tenant Name', sortBy: 'tenant_name', render: mainTenant },
    {
      label: 'Property Name',
      sortBy: 'property_name',
      render: (tenancy) => tenancy.property.property_name,
    },
    { label: 'Room Number', sortBy: 'room_number', render: (tenancy) => tenancy.room.room_number },
    {
      label: 'Start Date',
      sortBy: 'start_date',
      nowrap: true,
      render: (tenancy) => asDay(tenancy.start_date),
    },
    {
      label: 'End Date',
      sortBy: 'end_date',
      nowrap: true,
      render: (tenancy) => asDay(tenancy.end_date),
    },
    {
      label: 'Monthly Rent',
      sortBy: 'monthly_rent',
      align: 'right',
      render: (tenancy) => asMoney(tenancy.monthly_rent),
    },
    {
      label: 'Account Balance',
      sortBy: 'account_balance',
      align: 'right',
      nowrap: true,
      render: (tenancy) => asBalance(tenancy.account_balance),
    },
    {
      label: 'Status',
      sortBy: 'status',
      render: (tenancy) => <LeaseStatusBadge status={tenancy.status} />,
    },
  ],
  summary: (tenancy) => ({
    title: tenantNames(tenancy),
    details: [
      tenancy.room.room_number,
      tenancy.property.property_name,
      formatPeriod(tenancy),
      tenancy.account_balance === 0
        ? null
        : `Account balance ${asBalance(tenancy.account_balance)}`,
    ],
    aside: <LeaseStatusBadge status={tenancy.status} />,
  }),
};
