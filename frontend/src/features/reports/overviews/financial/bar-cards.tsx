import { formatDollars } from '../../../../../../common/money';
import { formatMonth } from '../../../../../../common/months';
import type { FinancialOverview } from '../../../../api/generated/types';
import { Amount, amountColumn } from '../../../../ui/Amount';
import { formatNumber } from '../../../../ui/format';
import type { TableLayout } from '../../../../ui/table/table';
import { pathToReport } from '../../monthly/report';
import { BarList, type ListedBar } from '../BarList';
import { ChartCard, SeeAll } from '../ChartCard';

/** Bars of dollars as a table, under the given headings. */
const dollarBarsTable = (label: string, amountLabel: string): TableLayout<ListedBar> => ({
  columns: [
    { label, primary: true, render: (bar) => bar.label },
    amountColumn(amountLabel, (bar) => bar.value),
  ],
  summary: (bar) => ({ title: bar.label, details: [], aside: <Amount dollars={bar.value} /> }),
  linkTo: (bar) => bar.to,
});

const AGES = [
  { id: 'not_yet_due', label: 'Not yet due', color: 'var(--chartPale)' },
  { id: 'days_1_30', label: '1 to 30 days', color: 'var(--chartWarm)' },
  { id: 'days_31_60', label: '31 to 60 days', color: 'var(--chartWarm)' },
  { id: 'days_61_90', label: '61 to 90 days', color: 'var(--chartLoss)' },
  { id: 'days_over_90', label: 'Over 90 days', color: 'var(--chartLoss)' },
] as const;

export function ArrearsCard({ overview: { arrears, month } }: { overview: FinancialOverview }) {
  const bars: ListedBar[] = AGES.map((age) => ({
    ...age,
    value: arrears[age.id],
    text: formatDollars(arrears[age.id]),
    to: pathToReport('aged-arrears', month, { age: age.id }),
  }));

  return (
    <ChartCard
      title="Arrears by Age"
      table={dollarBarsTable('Age', 'Owed')}
      rows={bars}
      empty={bars.every(({ value }) => value === 0) && 'No tenant owes anything.'}
    >
      <BarList bars={bars} />
    </ChartCard>
  );
}

const MAX_SHOWN = 5;

export function PropertyMarginCard({ overview }: { overview: FinancialOverview }) {
  const { month, properties } = overview;
  const bars: ListedBar[] = properties.map(({ property_id, property_name, margin }) => ({
    id: property_id,
    label: property_name,
    value: margin,
    text: formatDollars(margin),
    color: margin < 0 ? 'var(--chartLoss)' : 'var(--chartMain)',
    to: pathToReport('journal', month, { property_id }),
  }));

  return (
    <ChartCard
      title="Margin by Property"
      table={dollarBarsTable('Property', 'Margin')}
      rows={bars}
      empty={bars.length === 0 && `No property had income or costs in ${formatMonth(month)}.`}
    >
      <BarList bars={bars.slice(0, MAX_SHOWN)} />
      {bars.length > MAX_SHOWN && (
        <SeeAll to={pathToReport('property-margin', month)}>
          These are the lowest. See all {formatNumber(bars.length)}
        </SeeAll>
      )}
    </ChartCard>
  );
}
