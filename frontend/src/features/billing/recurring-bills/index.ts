import EventRepeat from '@mui/icons-material/EventRepeatOutlined';
import { defineResource, IN_THE_BOOKS } from '../../../records/registry/registry';

const form = () => import('./RecurringBillForm');

defineResource({
  name: 'recurring-bills',
  label: 'Recurring Bills',
  singular: 'Recurring Bill',
  icon: EventRepeat,
  navigation: { tabOf: 'bills', position: 20 },
  access: IN_THE_BOOKS,
  numberField: 'recurring_bill_number',
  isDeletable: true,
  editsMoveMoney: true,
  list: () => import('./RecurringBillList'),
  detail: () => import('./RecurringBillDetail'),
  create: form,
  edit: form,
  cards: { bills: [{ slot: 'aside', position: 10, load: () => import('./RepeatCard') }] },
});
