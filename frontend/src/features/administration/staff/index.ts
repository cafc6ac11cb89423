import BadgeIcon from '@mui/icons-material/BadgeOutlined';
import { ADMIN_ONLY, defineResource } from '../../../records/registry/registry';

defineResource({
  name: 'staff',
  label: 'Staff',
  singular: 'Staff Member',
  icon: BadgeIcon,
  navigation: { group: 'Contacts', position: 30 },
  access: ADMIN_ONLY,
  isDeletable: true,
  createLabel: 'Add Colleague',
  list: () => import('./StaffList'),
  detail: () => import('./StaffDetail'),
  create: () => import('./StaffForm'),
  edit: () => import('./StaffForm'),
});
