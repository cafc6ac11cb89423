import { formatMonth } from '../../../../../../common/months';
import type { OperationalOverview } from '../../../../api/generated/types';
import { formatNumber } from '../../../../ui/format';
import { pathToFiltered } from '../../../../ui/paths';
import type { TableLayout } from '../../../../ui/table/table';
import { EMPTY_NOW } from '../../../leasing/vacancies/room-count';
import { pathToReport } from '../../monthly/report';
import { BarList, type ListedBar } from '../BarList';
import { ChartCard, SeeAll } from '../ChartCard';
import { formatPercent } from '../format';
import { MonthChart, type Series } from '../MonthChart';

type Row = OperationalOverview['months'][number];

const MAX_SHOWN = 5;

const OCCUPANCY: Series<Row> = {
  label: 'Room-days let',
  color: 'var(--chartMain)',
  value: (row) => row.occupancy_percent,
  text: (row) => formatPercent(row.occupancy_percent),
  linkTo: (row) => pathToReport('occupancy', row.month),
};

const MONTHS_TABLE: TableLayout<Row> = {
  columns: [
    { label: 'Month', primary: true, render: (row) => formatMonth(row.month) },
    { label: 'Let Days', align: 'right', render: (row) => formatNumber(row.let_days) },
    { label: 'Available Days', align: 'right', render: (row) => formatNumber(row.available_days) },
    { label: 'Occupancy', align: 'right', render: OCCUPANCY.text },
  ],
  summary: (row) => ({
    title: formatMonth(row.month),
    details: [`${formatNumber(row.let_days)} of ${formatNumber(row.available_days)} room-days`],
    aside: OCCUPANCY.text(row),
  }),
  linkTo: OCCUPANCY.linkTo,
};

export function OccupancyCard({ months }: { months: Row[] }) {
  const title = 'Occupancy by Month';

  return (
    <ChartCard
      title={title}
      table={MONTHS_TABLE}
      rows={months.toReversed()}
      empty={months.every((row) => row.let_days === 0) && 'No room was let in these twelve months.'}
    >
      <MonthChart
        label={title}
        rows={months}
        series={[OCCUPANCY]}
        ticks={[0, 25, 50, 75, 100]}
        formatTick={(percent) => `${percent}%`}
      />
    </ChartCard>
  );
}

export const pathToEmptyRooms = (only: { property_id?: string } = {}) =>
  pathToFiltered('tenant-vacancies', { ...EMPTY_NOW, ...only });

const ROOMS_TABLE: TableLayout<ListedBar> = {
  columns: [
    { label: 'Property', primary: true, render: (row) => row.label },
    { label: 'Empty', align: 'right', nowrap: true, render: (row) => row.text },
  ],
  summary: (row) => ({ title: row.label, details: [], aside: row.text }),
  linkTo: (row) => row.to,
};

export function EmptyRoomsCard({ today }: { today: OperationalOverview['today'] }) {
  const bars: ListedBar[] = today.properties
    .filter(({ let_rooms, available_rooms }) => let_rooms < available_rooms)
    .map(({ property_id, property_name, let_rooms, available_rooms }) => ({
      id: property_id,
      label: property_name,
      value: 1 - let_rooms / available_rooms,
      text: `${available_rooms - let_rooms} of ${available_rooms}`,
      color: 'var(--chartWarm)',
      to: pathToEmptyRooms({ property_id }),
    }));

  return (
    <ChartCard
      title="Empty Rooms"
      table={ROOMS_TABLE}
      rows={bars}
      empty={bars.length === 0 && 'No room is empty today.'}
    >
      <BarList bars={bars.slice(0, MAX_SHOWN)} full={1} />
      {bars.length > MAX_SHOWN && <SeeAll to={pathToEmptyRooms()}>See all empty rooms</SeeAll>}
    </ChartCard>
  );
}
