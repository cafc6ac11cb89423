import ManageAccounts from '@mui/icons-material/ManageAccountsOutlined';
import Settings from '@mui/icons-material/SettingsOutlined';
import { definePage } from '../../../records/registry/registry';
import { pathTo } from '../../../ui/paths';

definePage({
  name: 'settings',
  label: 'Settings',
  icon: Settings,
  access: { change: 'administer' },
  hasHistory: true,
  pathToRecord: () => pathTo('settings'),
  routes: { '': () => import('./SettingsPage') },
});

definePage({
  name: 'user-settings',
  label: 'User Settings',
  icon: ManageAccounts,
  access: { view: 'signed_in' },
  routes: { '': () => import('./UserSettingsPage') },
});
