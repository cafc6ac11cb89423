import PeopleAlt from '@mui/icons-material/PeopleAltOutlined';
import { defineResource } from '../../../records/registry/registry';
import { pathTo } from '../../../ui/paths';
import { formatNumericDay } from '../../people/contacts/contact-text';
import { contactPicker, contactResource } from '../../people/contacts/kind';

defineResource({
  name: 'tenants',
  label: 'Tenants',
  ...contactResource('Tenant', 'Error loading tenant details'),
  icon: PeopleAlt,
  navigation: { group: 'Contacts', position: 20 },
  formatDate: formatNumericDay,
  pathToRecord: ({ display_id }) => pathTo('tenants', display_id),
  picker: contactPicker((tenant) => tenant.personal_email),
  list: () => import('./TenantList'),
  detail: () => import('./TenantDetail'),
  create: () => import('./TenantCreate'),
  edit: () => import('./TenantEdit'),
});
