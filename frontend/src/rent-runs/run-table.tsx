import { formatDollars } from '../../../common/money';
import { formatMonth } from '../../../common/months';
import type { RentRun } from '../api/records';
import { amountColumn } from '../money/Amount';
import { pathTo } from '../paths';
import { Badge, type Tone } from '../shared/Badge';
import { asCount, formatInstant, formatNumber } from '../shared/format';
import type { TableLayout } from '../shared/list/table';

const BADGES: Record<RentRun['status'], [Tone, string]> = {
  finished: ['green', 'Finished'],
  unfinished: ['orange', 'Unfinished'],
  voiding: ['orange', 'Partly Void'],
  void: ['grey', 'Void'],
};

export function RunBadge({ run }: { run: RentRun }) {
  const [tone, text] = BADGES[run.status];
  return <Badge tone={tone}>{text}</Badge>;
}

export const RUN_TABLE: TableLayout<RentRun> = {
  linkTo: (run) => pathTo('rent-runs', run.id),
  columns: [
    {
      label: 'Number',
      sortBy: 'run_number',
      primary: true,
      nowrap: true,
      render: (run) => run.run_number,
    },
    { label: 'Month', sortBy: 'month', nowrap: true, render: (run) => formatMonth(run.month) },
    { label: 'Started', nowrap: true, render: (run) => formatInstant(run.system_created_at) },
    { label: 'Invoices', align: 'right', render: (run) => formatNumber(run.count) },
    amountColumn('To Tenants', (run) => run.total),
    { label: 'Bills', align: 'right', render: (run) => formatNumber(run.bill_count) },
    amountColumn('From Landlords', (run) => run.bill_total),
    { label: 'Status', render: (run) => <RunBadge run={run} /> },
  ],
  summary: (run) => ({
    title: formatMonth(run.month),
    details: [run.run_number, asCount(run.count, 'invoice'), formatDollars(run.total)],
    aside: <RunBadge run={run} />,
  }),
};
