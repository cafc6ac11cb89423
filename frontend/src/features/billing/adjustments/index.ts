import Tune from '@mui/icons-material/TuneOutlined';
import { defineResource, IN_THE_BOOKS } from '../../../records/registry/registry';

defineResource({
  name: 'adjustments',
  label: 'Adjustments',
  singular: 'Adjustment',
  icon: Tune,
  navigation: { tabOf: 'invoices', position: 30 },
  access: IN_THE_BOOKS,
  numberField: 'adjustment_number',
  list: () => import('./AdjustmentList'),
  detail: () => import('./AdjustmentDetail'),
});
