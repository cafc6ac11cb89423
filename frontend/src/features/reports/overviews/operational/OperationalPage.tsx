import Bed from '@mui/icons-material/BedOutlined';
import CalendarMonth from '@mui/icons-material/CalendarMonthOutlined';
import Insights from '@mui/icons-material/InsightsOutlined';
import MeetingRoom from '@mui/icons-material/MeetingRoomOutlined';
import { Card } from '@mui/material';
import { formatMonth } from '../../../../../../common/months';
import type { OperationalOverview } from '../../../../api/generated/types';
import { useJson } from '../../../../api/reads';
import { EmptyState } from '../../../../ui/EmptyState';
import { formatNumber } from '../../../../ui/format';
import { LinkButton } from '../../../../ui/links';
import { PageHeader } from '../../../../ui/PageHeader';
import { pathTo, pathToFiltered } from '../../../../ui/paths';
import { useRoomCount, VACANT_NOW } from '../../../leasing/vacancies/room-count';
import { pathToReport } from '../../monthly/report';
import { formatPercent } from '../format';
import { OverviewBody, Stats, WideAndNarrow, Stat } from '../layout';
import { pathToEmptyRooms, EmptyRoomsCard, OccupancyCard } from './occupancy-cards';
import { AgendaCards } from './AgendaCards';

const outOf = (part: number, whole: number) => `${formatNumber(part)} of ${formatNumber(whole)}`;

/** Splits the count, to match 'Vacant now' in Tenant Vacancies, which excludes reserved rooms. */
function describeEmpty(empty: number, vacant: number | undefined, closed: number | undefined) {
  // The counts come from separate requests, so they can briefly disagree.
  if (vacant === undefined || closed === undefined || vacant + closed > empty)
    return 'Vacant or reserved';

  const split = `${formatNumber(vacant)} vacant, ${formatNumber(empty - vacant - closed)} reserved`;
  return closed > 0 ? `${split}, ${formatNumber(closed)} in renovation` : split;
}

function OperationalStats({ overview: { today, months } }: { overview: OperationalOverview }) {
  const empty = today.available_rooms - today.let_rooms;
  const vacant = useRoomCount(VACANT_NOW);
  const closed = useRoomCount({ empty_now: 'true', is_under_renovation: 'true' });
  const lastTwo = months.slice(-2).reverse();

  return (
    <Stats>
      <Stat
        label="Occupancy Today"
        value={formatPercent(today.occupancy_percent)}
        note={`${outOf(today.let_rooms, today.available_rooms)} rooms let`}
        icon={Bed}
        to={pathToFiltered('tenant-vacancies', { let_now: 'true' })}
      />
      <Stat
        label="Empty Rooms"
        value={formatNumber(empty)}
        note={describeEmpty(empty, vacant, closed)}
        icon={MeetingRoom}
        to={pathToEmptyRooms()}
      />
      {lastTwo.map(({ month, occupancy_percent, let_days, available_days }) => (
        <Stat
          key={month}
          label={formatMonth(month)}
          value={formatPercent(occupancy_percent)}
          note={`${outOf(let_days, available_days)} days let`}
          icon={CalendarMonth}
          to={pathToReport('occupancy', month)}
        />
      ))}
    </Stats>
  );
}

function NoRooms() {
  return (
    <Card>
      <EmptyState
        icon={Insights}
        title="No rooms to let yet."
        hint="Add a property with its lease and rooms. Occupancy, moves and what is about to expire will show here."
        action={
          <LinkButton to={pathTo('properties')} variant="contained">
            Go to Properties
          </LinkButton>
        }
      />
    </Card>
  );
}

function Figures({ overview }: { overview: OperationalOverview }) {
  const { today, months, agenda } = overview;
  const hasRooms = months.some((month) => month.available_days > 0);
  const hasAgenda = Object.values(agenda).some((list) => list.total > 0);
  if (!hasRooms && !hasAgenda) return <NoRooms />;

  return (
    <>
      {hasRooms ? (
        <>
          <OperationalStats overview={overview} />
          <WideAndNarrow>
            <OccupancyCard months={months} />
            <EmptyRoomsCard today={today} />
          </WideAndNarrow>
        </>
      ) : (
        <NoRooms />
      )}
      <AgendaCards agenda={agenda} />
    </>
  );
}

export default function OperationalPage() {
  const query = useJson<OperationalOverview>('overviews/operational');

  return (
    <>
      <PageHeader title="Operational Overview" />
      <OverviewBody query={query}>{(overview) => <Figures overview={overview} />}</OverviewBody>
    </>
  );
}
