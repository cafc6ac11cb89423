import { BILL_CATEGORIES, BILL_STATUSES } from '../../../common/billing';
import { toChoices } from '../shared/choices';
import type { ListFilter } from '../shared/list/ListToolbar';

export const CATEGORY_FILTER: ListFilter = {
  source: 'category',
  label: 'Category',
  all: 'All Categories',
  choices: toChoices(BILL_CATEGORIES),
};

export const STATUS_FILTER: ListFilter = {
  source: 'status',
  label: 'Status',
  all: 'All Status',
  choices: toChoices(BILL_STATUSES),
};

export const OVERPAID_FILTER: ListFilter = {
  source: 'overpaid',
  label: 'Balance',
  all: 'Any Balance',
  choices: [{ id: 'true', name: 'Overpaid' }],
};
