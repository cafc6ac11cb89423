import Savings from '@mui/icons-material/SavingsOutlined';
import { defineResource, IN_THE_BOOKS } from '../../../records/registry/registry';

defineResource({
  name: 'settlements',
  label: 'Settlements',
  singular: 'Settlement',
  icon: Savings,
  navigation: { tabOf: 'invoices', position: 40 },
  access: IN_THE_BOOKS,
  numberField: 'settlement_number',
  list: () => import('./SettlementList'),
  detail: () => import('./SettlementDetail'),
});
