import { formatDay } from '../../../../../common/calendar';
import { termName } from '../../../../../common/terms';
import type { Adjustment } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import { ListPage } from '../../../records/list/ListPage';
import type { TableLayout } from '../../../ui/table/table';
import { TwoLines } from '../../../ui/TwoLines';
import { tenantColumn, tenantNameOf } from '../shared/account-columns';
import { AmountWithStatus, MoneyBadge, amountCell } from '../shared/MoneyBadge';

const { column, numberColumn, filter } = viewFields('adjustments');

const ADJUSTMENT_TABLE: TableLayout<Adjustment> = {
  columns: [
    numberColumn('adjustment_number'),
    tenantColumn(),
    {
      label: 'Type',
      render: (row) => <TwoLines below={row.reason}>{termName(row.kind)}</TwoLines>,
    },
    column('date'),
    column('amount', { render: amountCell }),
    column('status', { render: (row) => <MoneyBadge status={row.status} /> }),
  ],
  summary: (row) => ({
    title: tenantNameOf(row),
    details: [row.adjustment_number, termName(row.kind), formatDay(row.date)],
    aside: <AmountWithStatus dollars={row.amount} status={row.status} />,
  }),
};

export default function AdjustmentList() {
  return (
    <ListPage
      resource="adjustments"
      table={ADJUSTMENT_TABLE}
      sort={{ field: 'adjustment_number', order: 'DESC' }}
      filters={[filter('status'), filter('kind', { label: 'Type' })]}
      emptyHint="Opening balances, deposits already held, refunds and write-offs are entered on a tenancy's page."
    />
  );
}
