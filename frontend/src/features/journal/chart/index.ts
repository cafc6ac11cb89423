import AccountTree from '@mui/icons-material/AccountTreeOutlined';
import { defineResource } from '../../../records/registry/registry';
import { pathTo } from '../../../ui/paths';

const CHART = {
  label: 'Chart of Accounts',
  singular: 'Account',
  icon: AccountTree,
  access: { change: 'administer' },
} as const;

defineResource({
  ...CHART,
  name: 'accounts',
  navigation: { group: 'Financial Ops', position: 80 },
  hasHistory: false,
  pathToRecord: () => pathTo('accounts'),
  list: () => import('./ChartList'),
  detail: null,
});

defineResource({
  ...CHART,
  name: 'added-accounts',
  createLabel: 'Add Account',
  isDeletable: true,
  list: () => import('./ChartRedirect'),
  detail: () => import('./AccountDetail'),
  create: () => import('./AccountForm'),
  edit: () => import('./AccountForm'),
});
