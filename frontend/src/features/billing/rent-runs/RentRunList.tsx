import { useGetOne } from 'react-admin';
import { formatDollars } from '../../../../../common/money';
import { formatMonth } from '../../../../../common/months';
import type { RentRun, Tenancy } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import { ListPage } from '../../../records/list/ListPage';
import { monthFilter } from '../../../records/list/months';
import { amountColumn } from '../../../ui/Amount';
import { Badge, type Tone } from '../../../ui/Badge';
import { formatCount } from '../../../ui/format';
import type { TableLayout } from '../../../ui/table/table';
import { TwoLines } from '../../../ui/TwoLines';
import { NextRunNotice } from './NextRunNotice';
import { RunRentButton } from './RunRentButton';

const { column, numberColumn } = viewFields('rent-runs');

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

/** `Tan Wei Ming (T-0001)`, for a run that billed that tenancy alone. */
export function TenancyName({ id }: { id: string }) {
  const { data: tenancy } = useGetOne<Tenancy>('tenancies', { id });
  if (!tenancy) return 'One tenancy';

  const tenant = tenancy.tenants.find(({ main_tenant }) => main_tenant);
  return tenant ? `${tenant.name} (${tenancy.tenancy_id})` : tenancy.tenancy_id;
}

function noteOn({ automatic, tenancy_id }: RentRun) {
  if (tenancy_id) return <TenancyName id={tenancy_id} />;
  return automatic ? 'Automatic' : null;
}

const RUN_TABLE: TableLayout<RentRun> = {
  columns: [
    numberColumn('run_number'),
    column('month', {
      nowrap: true,
      render: (run) => <TwoLines below={noteOn(run)}>{formatMonth(run.month)}</TwoLines>,
    }),
    column('system_created_at', { label: 'Started', sortBy: undefined }),
    column('count', { label: 'Invoices' }),
    amountColumn('To Tenants', (run) => run.total),
    column('bill_count', { label: 'Bills' }),
    amountColumn('From Landlords', (run) => run.bill_total),
    column('status', { render: (run) => <RunBadge run={run} /> }),
  ],
  summary: (run) => ({
    title: formatMonth(run.month),
    details: [
      run.run_number,
      noteOn(run),
      formatCount(run.count, 'invoice'),
      formatDollars(run.total),
    ],
    aside: <RunBadge run={run} />,
  }),
};

export default function RentRunList() {
  return (
    <ListPage
      resource="rent-runs"
      table={RUN_TABLE}
      sort={{ field: 'run_number', order: 'DESC' }}
      filters={[monthFilter()]}
      emptyHint="A rent run issues a month's invoices to tenants, and raises the landlords' bills."
      views={<NextRunNotice spaced />}
      actions={<RunRentButton />}
    />
  );
}
