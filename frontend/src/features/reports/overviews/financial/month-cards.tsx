import { formatDollars } from '../../../../../../common/money';
import { formatMonth } from '../../../../../../common/months';
import type { FinancialOverview } from '../../../../api/generated/types';
import { Amount, amountColumn } from '../../../../ui/Amount';
import { PageLink } from '../../../../ui/links';
import { shortDollars } from '../../../../ui/money';
import type { TableLayout } from '../../../../ui/table/table';
import { pathToReport } from '../../monthly/report';
import { ChartCard } from '../ChartCard';
import { MonthChart, type Series } from '../MonthChart';

type Months = FinancialOverview['months'];
type Row = Months[number];
type Figure = Exclude<keyof Row, 'month'>;

function series(label: string, figure: Figure, color: string, linkTo: Series<Row>['linkTo']) {
  const value = (row: Row) => row[figure];
  return { label, color, linkTo, value, text: (row: Row) => formatDollars(value(row)) };
}

const toMargins = (row: Row) => pathToReport('property-margin', row.month);
const toBilled = (row: Row) => pathToReport('billed', row.month);
const toCollected = (row: Row) => pathToReport('collected', row.month);

const COLLECTION = [
  series('Billed', 'billed', 'var(--chartPale)', toBilled),
  series('Collected', 'collected', 'var(--chartMain)', toCollected),
];

const RESULTS = [
  series('Income', 'income', 'var(--chartMain)', toMargins),
  series('Costs', 'costs', 'var(--chartPale)', toMargins),
  series('Margin', 'margin', 'var(--chartWarm)', toMargins),
];

const MONTH_COLUMN = {
  label: 'Month',
  primary: true,
  render: (row: Row) => formatMonth(row.month),
} as const;

const COLLECTION_TABLE: TableLayout<Row> = {
  columns: [
    MONTH_COLUMN,
    ...COLLECTION.map(({ label, text, linkTo }) => ({
      label,
      align: 'right' as const,
      render: (row: Row) => <PageLink to={linkTo(row)}>{text(row)}</PageLink>,
    })),
  ],
  summary: (row) => ({
    title: formatMonth(row.month),
    details: COLLECTION.map(({ label, text }) => `${label} ${text(row)}`),
  }),
  linkTo: toBilled,
};

const RESULTS_TABLE: TableLayout<Row> = {
  columns: [MONTH_COLUMN, ...RESULTS.map(({ label, value }) => amountColumn(label, value))],
  summary: (row) => ({
    title: formatMonth(row.month),
    details: [`Income ${formatDollars(row.income)}`, `Costs ${formatDollars(row.costs)}`],
    aside: <Amount dollars={row.margin} strong />,
  }),
  linkTo: toMargins,
};

interface MonthsCardProps {
  title: string;
  months: Months;
  shown: Series<Row>[];
  table: TableLayout<Row>;
}

function MonthsCard({ title, months, shown, table }: MonthsCardProps) {
  const isBlank = months.every((row) => shown.every(({ value }) => value(row) === 0));

  return (
    <ChartCard
      title={title}
      table={table}
      rows={months.toReversed()}
      empty={isBlank && 'There was none in these twelve months.'}
    >
      <MonthChart label={title} rows={months} series={shown} formatTick={shortDollars} />
    </ChartCard>
  );
}

export function CollectionCard({ months }: { months: Months }) {
  const title = 'Billed and Collected';
  return <MonthsCard title={title} months={months} shown={COLLECTION} table={COLLECTION_TABLE} />;
}

export function ResultsCard({ months }: { months: Months }) {
  const title = 'Income and Costs';
  return <MonthsCard title={title} months={months} shown={RESULTS} table={RESULTS_TABLE} />;
}
