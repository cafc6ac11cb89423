import Bed from '@mui/icons-material/BedOutlined';
import CalendarMonth from '@mui/icons-material/CalendarMonthOutlined';
import MeetingRoom from '@mui/icons-material/MeetingRoomOutlined';
import { formatMonth } from '../../../../common/months';
import type { OperationalOverview } from '../../api/records';
import { pathToReport } from '../../reports/report';
import { formatNumber } from '../../shared/format';
import { useRoomCount, VACANT_NOW } from '../../vacancies/room-count';
import { formatPercent } from '../format';
import { Stats } from '../layout';
import { pathToEmptyRooms, pathToListed } from '../links';
import { Stat } from '../Stat';

const outOf = (part: number, whole: number) => `${formatNumber(part)} of ${formatNumber(whole)}`;

/** Ties the figure to 'Vacant now' in Tenant Vacancies, which leaves out what is reserved. */
function describeEmpty(empty: number, vacant: number | undefined) {
  // The two counts arrive apart, and so can be of different moments.
  if (vacant === undefined || vacant > empty) return 'Vacant or reserved';
  return `${formatNumber(vacant)} vacant, ${formatNumber(empty - vacant)} reserved`;
}

export function OperationalStats({
  overview: { today, months },
}: {
  overview: OperationalOverview;
}) {
  const empty = today.available_rooms - today.let_rooms;
  const vacant = useRoomCount(VACANT_NOW);
  const lastTwo = months.slice(-2).reverse();

  return (
    <Stats>
      <Stat
        label="Occupancy Today"
        value={formatPercent(today.occupancy_percent)}
        note={`${outOf(today.let_rooms, today.available_rooms)} rooms let`}
        icon={Bed}
        to={pathToListed('tenant-vacancies', { let_now: 'true' })}
      />
      <Stat
        label="Empty Rooms"
        value={formatNumber(empty)}
        note={describeEmpty(empty, vacant)}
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
