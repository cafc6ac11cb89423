import MoreTime from '@mui/icons-material/MoreTimeOutlined';
import { defineResource, IN_THE_BOOKS } from '../../../records/registry/registry';

defineResource({
  name: 'late-fees',
  label: 'Late Fees',
  singular: 'Late Fee',
  icon: MoreTime,
  navigation: { group: 'Financial Ops', position: 15 },
  access: IN_THE_BOOKS,
  numberField: 'late_fee_number',
  createLabel: 'Charge Late Fees',
  list: () => import('./LateFeeList'),
  detail: () => import('./LateFeeDetail'),
  create: () => import('./ChargeLateFeesDialog'),
  cards: { invoices: [{ slot: 'main', position: 10, load: () => import('./InvoiceLateFeeCard') }] },
});
