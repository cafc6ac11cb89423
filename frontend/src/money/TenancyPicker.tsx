import type { Tenancy } from '../api/records';
import { type PickerProps, type PickList, RecordPicker } from '../shared/form/RecordPicker';
import { tenantNames } from '../tenancies/tenant-names';

function describeTenancy(tenancy: Tenancy): string {
  const { room, property, tenancy_id, status } = tenancy;
  const place = `${room.room_number}, ${property.property_name}`;
  const over = status === 'ended' || status === 'cancelled' ? `, ${status}` : '';
  return `${tenantNames(tenancy)} · ${place} (${tenancy_id}${over})`;
}

// Ended tenancies are offered too, because debts outlive them.
const TENANCIES: PickList<Tenancy> = {
  resource: 'tenancies',
  sortBy: 'tenant_name',
  describe: describeTenancy,
  placeholder: 'Search by tenant, room or property...',
  noMatch: 'No tenancies found',
};

export function TenancyPicker(input: Partial<PickerProps>) {
  return <RecordPicker source="tenancy_id" label="Tenancy" required {...input} from={TENANCIES} />;
}
