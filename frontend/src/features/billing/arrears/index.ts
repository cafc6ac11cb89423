import PendingActions from '@mui/icons-material/PendingActionsOutlined';
import { defineResource } from '../../../records/registry/registry';

defineResource({
  name: 'arrears',
  label: 'Arrears',
  singular: 'Account',
  icon: PendingActions,
  navigation: { group: 'Financial Ops', isAlwaysShown: true, tabOf: 'invoices', position: 20 },
  list: () => import('./ArrearsList'),
  detail: null,
});
