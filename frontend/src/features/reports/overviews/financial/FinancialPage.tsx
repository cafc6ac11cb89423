import Business from '@mui/icons-material/BusinessOutlined';
import Insights from '@mui/icons-material/InsightsOutlined';
import Lock from '@mui/icons-material/LockOutlined';
import Payments from '@mui/icons-material/PaymentsOutlined';
import PendingActions from '@mui/icons-material/PendingActionsOutlined';
import PieChart from '@mui/icons-material/PieChartOutlined';
import TrendingUp from '@mui/icons-material/TrendingUpOutlined';
import { Card } from '@mui/material';
import { COMPANY_ID } from '../../../../../../common/billing';
import { formatDollars } from '../../../../../../common/money';
import { formatMonth } from '../../../../../../common/months';
import type { FinancialOverview } from '../../../../api/generated/types';
import { useJson } from '../../../../api/reads';
import { ClosedBadge } from '../../../../records/closed-months';
import { EmptyState } from '../../../../ui/EmptyState';
import { formatCount } from '../../../../ui/format';
import { LinkButton } from '../../../../ui/links';
import { PageHeader } from '../../../../ui/PageHeader';
import { pathTo } from '../../../../ui/paths';
import { MonthPicker, useMonth } from '../../../../records/list/MonthPicker';
import { pathToReport } from '../../monthly/report';
import { OverviewBody, Stats, WideAndNarrow, Stat } from '../layout';
import { ArrearsCard, PropertyMarginCard } from './bar-cards';
import { CollectionCard, ResultsCard } from './month-cards';

const tenancies = (count: number) => formatCount(count, 'tenancy', 'tenancies') ?? '';
const accounts = (count: number) => formatCount(count, 'account') ?? '';

function CompanyStats({ overview: { month, months } }: { overview: FinancialOverview }) {
  const { overheads = 0, profit = 0 } = months.at(-1) ?? {};

  return (
    <>
      <Stat
        label="Overheads"
        value={formatDollars(overheads)}
        note="Less the company's own income"
        icon={Business}
        to={pathToReport('profit-and-loss', month, { property_id: COMPANY_ID })}
      />
      <Stat
        label="Profit"
        value={formatDollars(profit)}
        note="Margin less overheads"
        icon={Insights}
        to={pathToReport('profit-and-loss', month)}
        isBad={profit < 0}
      />
    </>
  );
}

function FinancialStats({ overview }: { overview: FinancialOverview }) {
  const { month, months, arrears, deposits } = overview;
  const { billed = 0, collected = 0, income = 0, margin = 0 } = months.at(-1) ?? {};
  const hasOverheads = months.some(({ overheads }) => overheads !== 0);

  return (
    <Stats perRow={hasOverheads ? 3 : 4}>
      <Stat
        label="Collected"
        value={formatDollars(collected)}
        note={`${formatDollars(billed)} billed`}
        icon={Payments}
        to={pathToReport('collected', month)}
      />
      <Stat
        label="Margin"
        value={formatDollars(margin)}
        note={`${formatDollars(income)} income`}
        icon={TrendingUp}
        to={pathToReport('property-margin', month)}
        isBad={margin < 0}
      />
      {hasOverheads && <CompanyStats overview={overview} />}
      <Stat
        label="Overdue"
        value={formatDollars(arrears.overdue)}
        note={arrears.overdue ? `From ${accounts(arrears.overdue_accounts)}` : 'Nobody is late'}
        icon={PendingActions}
        to={pathToReport('aged-arrears', month, { age: 'overdue' })}
      />
      <Stat
        label="Deposits Held"
        value={formatDollars(deposits.held)}
        note={`For ${tenancies(deposits.tenancies)}`}
        icon={Lock}
        to={pathToReport('deposits-held', month)}
      />
    </Stats>
  );
}

function isEmpty({ months, arrears, deposits }: FinancialOverview): boolean {
  const amounts = months.flatMap((one) => [
    one.billed,
    one.collected,
    one.income,
    one.costs,
    one.overheads,
  ]);
  return [...amounts, arrears.balance, arrears.overdue, deposits.held].every((one) => one === 0);
}

function Figures({ overview }: { overview: FinancialOverview }) {
  if (isEmpty(overview)) {
    return (
      <Card>
        <EmptyState
          icon={PieChart}
          title={`No money in the year to ${formatMonth(overview.month)}.`}
          hint="Let a room and run its rent. What you bill, collect and earn, and what is overdue, will show here."
          action={
            <LinkButton to={pathTo('rent-runs')} variant="contained">
              Go to Rent Runs
            </LinkButton>
          }
        />
      </Card>
    );
  }

  return (
    <>
      <FinancialStats overview={overview} />
      <WideAndNarrow>
        <CollectionCard months={overview.months} />
        <ArrearsCard overview={overview} />
      </WideAndNarrow>
      <WideAndNarrow>
        <ResultsCard months={overview.months} />
        <PropertyMarginCard overview={overview} />
      </WideAndNarrow>
    </>
  );
}

export default function FinancialPage() {
  const month = useMonth();
  const query = useJson<FinancialOverview>(`overviews/financial?month=${month}`);

  return (
    <>
      <PageHeader
        title="Financial Overview"
        badge={<ClosedBadge month={month} />}
        actions={<MonthPicker />}
      />
      <OverviewBody query={query}>{(overview) => <Figures overview={overview} />}</OverviewBody>
    </>
  );
}
