import Handshake from '@mui/icons-material/HandshakeOutlined';
import type { Tenancy } from '../../../api/generated/types';
import { defineResource } from '../../../records/registry/registry';
import { isOver, tenancyName } from './tenancy';

const nameOf = (tenancy: Tenancy) => `${tenancyName(tenancy)}, ${tenancy.property.property_name}`;

function describe(tenancy: Tenancy): string {
  const { tenancy_id, status } = tenancy;
  return `${nameOf(tenancy)} (${tenancy_id}${isOver(status) ? `, ${status}` : ''})`;
}

defineResource({
  name: 'tenancies',
  label: 'Tenancies',
  singular: 'Tenancy',
  icon: Handshake,
  navigation: { group: 'Core Data', position: 30 },
  nameOf,
  isDeletable: true,
  editsMoveMoney: true,
  // Ended tenancies are offered too, because their debts remain.
  picker: { sortBy: 'tenant_name', describe, placeholder: 'Search by tenant, room or property...' },
  list: () => import('./TenancyList'),
  detail: () => import('./TenancyDetail'),
  create: () => import('./TenancyCreate'),
  edit: () => import('./TenancyEdit'),
});
