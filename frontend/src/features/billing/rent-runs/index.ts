import EventRepeat from '@mui/icons-material/EventRepeatOutlined';
import { defineResource, IN_THE_BOOKS } from '../../../records/registry/registry';

defineResource({
  name: 'rent-runs',
  label: 'Rent Runs',
  singular: 'Rent Run',
  icon: EventRepeat,
  navigation: { tabOf: 'invoices', position: 10 },
  access: IN_THE_BOOKS,
  numberField: 'run_number',
  list: () => import('./RentRunList'),
  detail: () => import('./RentRunDetail'),
});
