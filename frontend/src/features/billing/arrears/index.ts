import PendingActions from '@mui/icons-material/PendingActionsOutlined';
import { defineResource } from '../../../records/registry/registry';
import { pathTo } from '../../../ui/paths';

defineResource({
  name: 'arrears',
  label: 'Arrears',
  singular: 'Account',
  icon: PendingActions,
  navigation: { group: 'Financial Ops', isAlwaysShown: true, tabOf: 'invoices', position: 20 },
  list: () => import('./ArrearsList'),
  detail: null,
});

defineResource({
  name: 'payment-promises',
  label: 'Promises to Pay',
  singular: 'Promise to Pay',
  icon: PendingActions,
  isDeletable: true,
  list: null,
  detail: null,
  pathToRecord: ({ parent_id }) => (parent_id ? pathTo('tenancies', parent_id) : pathTo('arrears')),
  cards: { tenancies: [{ slot: 'aside', position: 10, load: () => import('./PromiseCard') }] },
});
