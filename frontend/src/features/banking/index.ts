import AccountBalance from '@mui/icons-material/AccountBalanceOutlined';
import { defineResource } from '../../records/registry/registry';
import { VIEWS } from './views';

const reconciliation = () => import('./Reconciliation');

defineResource({
  name: 'bank-lines',
  label: 'Reconciliation',
  singular: 'Bank Line',
  icon: AccountBalance,
  navigation: {
    group: 'Financial Ops',
    isAlwaysShown: true,
    position: 60,
    ownTabLabel: 'Bank Lines',
  },
  access: { view: 'read_finances', change: 'post' },
  numberField: 'line_number',
  list: null,
  routes: Object.fromEntries(VIEWS.map(({ path }) => [path, reconciliation])),
  detail: () => import('./BankLineDetail'),
});
