import { formatDay } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import type { Commission } from '../../../api/generated/types';
import { bulkDelete, bulkTransition } from '../../../records/bulk/bulk-actions';
import { viewFields } from '../../../records/fields/view-fields';
import { ListPage } from '../../../records/list/ListPage';
import { monthFilter } from '../../../records/list/months';
import { totalOf } from '../../../ui/money';
import type { TableLayout } from '../../../ui/table/table';
import { TwoLines } from '../../../ui/TwoLines';
import { placeOf } from '../shared/account-columns';
import { AmountWithStatus, MoneyBadge } from '../shared/MoneyBadge';

const { column, numberColumn, filter } = viewFields('commissions');

const tenancyCell = (row: Commission) => (
  <TwoLines below={placeOf(row)}>{row.tenancy.tenant?.name ?? row.tenancy.tenancy_id}</TwoLines>
);

export const COMMISSION_TABLE: TableLayout<Commission> = {
  columns: [
    numberColumn('commission_number', { sortBy: undefined }),
    { label: 'Agent', sortBy: 'agent_name', render: ({ agent }) => agent.name },
    { label: 'Tenancy', render: tenancyCell },
    column('date'),
    column('amount'),
    column('status', { render: ({ status }) => <MoneyBadge status={status} /> }),
  ],
  summary: (row) => ({
    title: row.agent.name,
    details: [row.commission_number, placeOf(row), formatDay(row.date)],
    aside: <AmountWithStatus dollars={row.amount} status={row.status} />,
  }),
};

const approve = bulkTransition('commissions', 'approve', {
  describe: (rows) =>
    `This enters a bill from the agent for each, ${formatDollars(totalOf(rows, 'amount'))} in all. To change a commission afterwards, void its bill.`,
  preview: (row) => `${formatDollars(row.amount)} for ${placeOf(row)}`,
});

export default function CommissionList() {
  return (
    <ListPage
      resource="commissions"
      table={COMMISSION_TABLE}
      sort={{ field: 'date', order: 'DESC' }}
      filters={[filter('status'), monthFilter()]}
      bulkActions={[approve, bulkDelete('commissions')]}
      emptyHint="Record what an agent asks for finding a tenant. It becomes a bill when you approve it."
    />
  );
}
