import AccountBalance from '@mui/icons-material/AccountBalanceOutlined';
import { defineResource, IN_THE_BOOKS } from '../../../records/registry/registry';

defineResource({
  name: 'payment-batches',
  label: 'Payment Batches',
  singular: 'Payment Batch',
  icon: AccountBalance,
  navigation: { tabOf: 'bills', position: 10 },
  access: { ...IN_THE_BOOKS, view: 'read_finances' },
  numberField: 'batch_number',
  createLabel: 'Pay Due Bills',
  list: () => import('./BatchList'),
  detail: () => import('./BatchDetail'),
  create: () => import('./BatchCreate'),
  edit: () => import('./BatchEdit'),
});
