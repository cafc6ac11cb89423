import Bed from '@mui/icons-material/BedOutlined';
import TrendingUp from '@mui/icons-material/TrendingUpOutlined';
import { EMPTY, formatNumber } from '../../../ui/format';
import { pathTo } from '../../../ui/paths';
import { count, labelledAmount, marginOf, money, primaryColumn, text, totals } from './columns';
import { pathToReport, type Report, type Row, textOf, totalOf } from './report';

const PROPERTY = primaryColumn(
  text('Property', 'property_name', (row) => textOf(row, 'property_code')),
);

const percentOf = (row: Row) => `${Number(row.occupancy_percent).toFixed(1)}%`;

function overallPercent(sums: Row): string {
  const available = totalOf(sums, 'available_days');
  if (available === 0) return EMPTY;
  return `${(Math.round((1000 * totalOf(sums, 'let_days')) / available) / 10).toFixed(1)}%`;
}

export const occupancy: Report = {
  icon: Bed,
  description: 'Let room-days over available room-days, the emptiest property first.',
  noun: 'properties',
  empty: { hint: 'A property shows here once it has rooms and a lease.', page: 'properties' },
  headlines: (sums) => ({
    Occupancy: overallPercent(sums),
    'Room-days let': formatNumber(totalOf(sums, 'let_days')),
    'Room-days available': formatNumber(totalOf(sums, 'available_days')),
  }),
  table: () => ({
    linkTo: (row) => pathTo('properties', textOf(row, 'property_id')),
    columns: [
      PROPERTY,
      count('Rooms', 'rooms'),
      count('Room-Days Available', 'available_days'),
      count('Room-Days Let', 'let_days'),
      {
        label: 'Occupancy',
        sortBy: 'occupancy_percent',
        align: 'right',
        render: percentOf,
        total: overallPercent,
      },
    ],
    summary: (row) => ({
      title: textOf(row, 'property_name'),
      details: [textOf(row, 'property_code'), `${row.let_days} of ${row.available_days} room-days`],
      aside: percentOf(row),
    }),
  }),
};

export const propertyMargin: Report = {
  icon: TrendingUp,
  description: 'Income less costs for each property, the loss-makers first.',
  noun: 'properties',
  empty: { hint: 'A property shows here once rent is run or a bill is entered.', page: 'invoices' },
  headlines: totals({ Income: 'income', Costs: 'costs', Margin: 'margin' }),
  table: (month) => ({
    linkTo: (row) => pathToReport('journal', month, { property_id: textOf(row, 'property_id') }),
    columns: [
      PROPERTY,
      money('Income', 'income'),
      money('Costs', 'costs'),
      { ...money('Margin', 'margin'), render: marginOf },
    ],
    summary: (row) => ({
      title: textOf(row, 'property_name'),
      details: [labelledAmount(row, 'Income', 'income'), labelledAmount(row, 'Costs', 'costs')],
      aside: marginOf(row),
    }),
  }),
};
