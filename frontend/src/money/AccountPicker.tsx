import type { TenantAccount } from '../api/records';
import { type PickList, RecordPicker } from '../shared/form/RecordPicker';
import { tenantNameOf } from './account-columns';

function describeAccount(account: TenantAccount): string {
  const { tenancy, property, is_former } = account;
  const place = `${tenancy.room.room_number}, ${property.property_name}`;
  return `${tenantNameOf(account)} · ${place} (${tenancy.tenancy_id}${is_former ? ', ended' : ''})`;
}

const ACCOUNTS: PickList<TenantAccount> = {
  resource: 'tenant-accounts',
  sortBy: 'tenant_name',
  describe: describeAccount,
  placeholder: 'Search by tenant, room or property...',
  noMatch: 'No tenancies found',
};

/** Offers each account once, as its current tenancy, since money settles the whole account. */
export function AccountPicker() {
  return <RecordPicker source="tenancy_id" label="Tenancy" required from={ACCOUNTS} />;
}
