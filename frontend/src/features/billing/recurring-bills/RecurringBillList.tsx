import { formatDay } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import type { RecurringBill } from '../../../api/generated/types';
import { bulkTransition } from '../../../records/bulk/bulk-actions';
import { viewFields } from '../../../records/fields/view-fields';
import { ListPage } from '../../../records/list/ListPage';
import type { TableLayout } from '../../../ui/table/table';
import { TwoLines } from '../../../ui/TwoLines';
import { PayeeName } from '../shared/payee';
import {
  describeMonthly,
  END_EFFECT,
  ownerOf,
  PAUSE_EFFECT,
  RESUME_EFFECT,
  ScheduleBadge,
} from './schedule-text';

const { column, numberColumn, filter } = viewFields('recurring-bills');

const TABLE: TableLayout<RecurringBill> = {
  columns: [
    numberColumn('recurring_bill_number', { label: 'Number', sortBy: undefined }),
    {
      label: 'For',
      sortBy: 'description',
      render: (row) => <TwoLines below={ownerOf(row)}>{row.description}</TwoLines>,
    },
    { label: 'Payee', sortBy: 'payee_name', render: (row) => <PayeeName payee={row.payee} /> },
    { label: 'Repeats', render: (row) => describeMonthly(row.first_date) },
    column('next_date', { label: 'Next Bill' }),
    column('amount'),
    column('status', { render: (row) => <ScheduleBadge schedule={row} /> }),
  ],
  summary: (row) => ({
    title: row.description,
    details: [
      ownerOf(row),
      formatDollars(row.amount),
      row.next_date && `Next ${formatDay(row.next_date)}`,
    ],
    aside: <ScheduleBadge schedule={row} />,
  }),
};

const BULK_ACTIONS = [
  bulkTransition('recurring-bills', 'pause', { describe: () => PAUSE_EFFECT }),
  bulkTransition('recurring-bills', 'resume', { describe: () => RESUME_EFFECT }),
  bulkTransition('recurring-bills', 'end', { describe: () => END_EFFECT }),
];

export default function RecurringBillList() {
  return (
    <ListPage
      resource="recurring-bills"
      table={TABLE}
      sort={{ field: 'next_date', order: 'ASC' }}
      filters={[filter('status', { all: 'All Statuses' })]}
      bulkActions={BULK_ACTIONS}
      emptyHint="Set up what costs the same each month, such as office rent or a flat's broadband. Each bill is then entered for you on its date."
    />
  );
}
