import AccountBalanceWallet from '@mui/icons-material/AccountBalanceWalletOutlined';
import type { TenantAccount } from '../../../api/generated/types';
import { defineResource } from '../../../records/registry/registry';
import { tenantNameOf } from '../shared/account-columns';

function describe(account: TenantAccount): string {
  const { tenancy, property, is_former } = account;
  const place = `${tenancy.room.room_number}, ${property.property_name}`;
  return `${tenantNameOf(account)} · ${place} (${tenancy.tenancy_id}${is_former ? ', ended' : ''})`;
}

const moneyCard = [{ slot: 'main', position: 20, load: () => import('./MoneyCard') } as const];

defineResource({
  name: 'tenant-accounts',
  label: 'Tenant Accounts',
  singular: 'Account',
  icon: AccountBalanceWallet,
  // Each account is offered once, as its current tenancy, since money settles the whole account.
  picker: {
    sortBy: 'tenant_name',
    describe,
    placeholder: 'Search by tenant, room or property...',
    noMatch: 'No tenancies found',
  },
  list: null,
  detail: null,
  cards: {
    properties: [
      {
        slot: 'main',
        position: 20,
        permission: 'read_finances',
        load: () => import('./PropertyMoneyCard'),
      },
    ],
    rooms: moneyCard,
    tenants: moneyCard,
    tenancies: [
      { slot: 'header', position: 10, load: () => import('./AccountSummaryCard') },
      { slot: 'main', position: 10, load: () => import('./StatementCard') },
      { slot: 'main', position: 14, load: () => import('./ScheduleCard') },
    ],
  },
});
