import { Card } from '@mui/material';
import { useSearchParams } from 'react-router';
import { formatDay } from '../../../../../common/calendar';
import { formatMonth, lastDayOf } from '../../../../../common/months';
import { REPORT_TITLES, type StatementName } from '../../../../../common/reports';
import type { FinancialStatement } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';
import { ExportMenu } from '../../../records/buttons/ExportMenu';
import { LoadFailure } from '../../../records/LoadFailure';
import { Badge } from '../../../ui/Badge';
import { EmptyState } from '../../../ui/EmptyState';
import { PageHeader } from '../../../ui/PageHeader';
import { SkeletonRows } from '../../../ui/table/SkeletonRows';
import { NOTHING_POSTED } from './ledger-reports';
import { MonthPicker, useFirstMonth, useMonth } from '../../../records/list/MonthPicker';
import { ProfitFilters } from './ProfitFilters';
import { pathToReport } from './report';
import { ABOUT } from './reports';
import { type Line, type Period, StatementTable } from './StatementTable';

/** The journal lines that add up to a figure of the Profit and Loss. */
function pathToLines({ account, account_type, overhead }: Line, period: Period, property?: string) {
  const { from, month } = period;

  return pathToReport('journal', month, {
    ...(from !== month && { from }),
    ...(account && { account }),
    ...(account_type && { account_type }),
    ...(property
      ? { property_id: property }
      : overhead !== undefined && { overhead: `${overhead}` }),
  });
}

/** A balance is of all months, so it leads to the report that explains it, or to the month's lines. */
function pathFromBalance({ account, bank_account_id }: Line, { month }: Period) {
  if (bank_account_id) return pathToReport('journal', month, { bank_account_id });

  switch (account) {
    case undefined:
    case 'profit_to_date':
      return pathToReport('trial-balance', month);
    case 'receivable':
    case 'tenant_credit':
      return pathToReport('aged-arrears', month);
    case 'paid_ahead':
      return pathToReport('journal', month, { account: 'payable' });
    default:
      return pathToReport('journal', month, { account });
  }
}

const monthOrTotal = ({ from, month }: Period) => (from === month ? formatMonth(month) : 'Total');
const lastDay = ({ month }: Period) => `At ${formatDay(lastDayOf(month))}`;

interface StatementProps {
  name: StatementName;
  statement: FinancialStatement;
  property?: string;
}

function Statement({ name, statement, property }: StatementProps) {
  if (!statement.lines.some(({ kind }) => kind === 'account')) {
    return (
      <EmptyState icon={ABOUT[name].icon} title="Nothing to show yet." hint={NOTHING_POSTED.hint} />
    );
  }
  const isProfit = name === 'profit-and-loss';

  return (
    <StatementTable
      label={REPORT_TITLES[name]}
      statement={statement}
      headingOf={isProfit ? monthOrTotal : lastDay}
      linkTo={isProfit ? (line, period) => pathToLines(line, period, property) : pathFromBalance}
    />
  );
}

/** With one column, a wider table would put each figure far from its name. */
const NARROW = 760;

export function StatementPage({ name }: { name: StatementName }) {
  const [parameters] = useSearchParams();
  const [month, from] = [useMonth(), useFirstMonth()];
  const property_id = parameters.get('property_id') ?? undefined;
  const isProfit = name === 'profit-and-loss';

  const query = {
    month,
    ...(isProfit && { ...(from && { from }), ...(property_id && { property_id }) }),
  };
  const { data, error, refetch } = useJson<FinancialStatement>(
    `reports/${name}/statement?${new URLSearchParams(query)}`,
  );
  const isClosed = month <= (data?.closed_through ?? '');

  return (
    <>
      <PageHeader
        title={REPORT_TITLES[name]}
        subtitle={ABOUT[name].description}
        badge={
          data && (
            <Badge tone={isClosed ? 'green' : 'outlined'}>{isClosed ? 'Closed' : 'Open'}</Badge>
          )
        }
        parent={{ label: 'Reports', page: `reports?month=${month}` }}
        actions={
          <>
            <MonthPicker />
            <ExportMenu path={`reports/${name}/export`} query={query} />
          </>
        }
      />
      {isProfit && <ProfitFilters subject={data?.subject ?? ''} />}
      <Card sx={{ maxWidth: query.from ? undefined : NARROW }}>
        {data && <Statement name={name} statement={data} property={property_id} />}
        {!data && (error ? <LoadFailure error={error} onRetry={refetch} /> : <SkeletonRows />)}
      </Card>
    </>
  );
}
