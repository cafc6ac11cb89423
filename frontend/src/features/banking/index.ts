import AccountBalance from '@mui/icons-material/AccountBalanceOutlined';
import { definePage, defineResource } from '../../records/registry/registry';
import { pathTo } from '../../ui/paths';
import { VIEWS } from './views';

const reconciliation = () => import('./Reconciliation');

defineResource({
  name: 'bank-lines',
  label: 'Reconciliation',
  singular: 'Bank Line',
  icon: AccountBalance,
  navigation: { group: 'Financial Ops', isAlwaysShown: true, position: 60 },
  access: { view: 'read_finances', change: 'post' },
  numberField: 'line_number',
  list: null,
  routes: Object.fromEntries(VIEWS.map(({ path }) => [path, reconciliation])),
  detail: () => import('./BankLineDetail'),
});

// A bank account has no page of its own, but the Audit Log links to it.
definePage({
  name: 'bank-accounts',
  label: 'Bank Accounts',
  icon: AccountBalance,
  pathToRecord: () => pathTo('bank-lines'),
});
