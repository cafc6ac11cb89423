import AccountBalance from '@mui/icons-material/AccountBalanceOutlined';
import { definePage, defineResource } from '../../../records/registry/registry';
import { pathTo } from '../../../ui/paths';

const access = { view: 'read_finances', change: 'post' } as const;

definePage({
  name: 'bank-reconciliation',
  label: 'Reconciliation Statement',
  icon: AccountBalance,
  navigation: { tabOf: 'bank-lines', position: 5 },
  access,
  routes: { '': () => import('./ReconciliationPage') },
});

defineResource({
  name: 'money-accounts',
  label: 'Bank Accounts',
  singular: 'Bank Account',
  icon: AccountBalance,
  navigation: { tabOf: 'bank-lines', position: 8 },
  access,
  numberField: 'name',
  picker: { sortBy: 'name', filter: { is_archived: 'false' }, describe: ({ name }) => name },
  list: () => import('./BankAccountList'),
  detail: () => import('./BankAccountDetail'),
  create: () => import('./BankAccountForm'),
  edit: () => import('./BankAccountForm'),
});

// A statement's balance has no page of its own, but the Audit Log links to it.
definePage({
  name: 'statement-balances',
  label: 'Statement Balances',
  icon: AccountBalance,
  pathToRecord: ({ parent_id }) => `${pathTo('bank-reconciliation')}?account=${parent_id ?? ''}`,
});
