import ChevronLeft from '@mui/icons-material/ChevronLeft';
import ChevronRight from '@mui/icons-material/ChevronRight';
import { Box, Button, Card, IconButton, Typography } from '@mui/material';
import { useSearchParams } from 'react-router';
import {
  addDays,
  type Day,
  dayInSingapore,
  formatPeriod,
  isDay,
} from '../../../../../common/calendar';
import {
  firstDayOf,
  formatMonth,
  lastDayOf,
  monthOf,
  shiftMonth,
} from '../../../../../common/months';
import type { CalendarGroup } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';
import { NavigationTabs } from '../../../records/list/NavigationTabs';
import { LoadFailure } from '../../../records/LoadFailure';
import { useIsOneColumn } from '../../../ui/breakpoints';
import { ChoiceSelect } from '../../../ui/ChoiceSelect';
import { PageHeader } from '../../../ui/PageHeader';
import { SkeletonRows } from '../../../ui/table/SkeletonRows';
import { CalendarAgenda, CalendarGrid } from './calendar-layouts';
import { mondayOf, weeksCovering } from './days';

const VIEWS = [
  { id: 'month', name: 'Month' },
  { id: 'week', name: 'Week' },
];

/** `limit` is how many entries of a kind a day shows, before it shows their count instead. */
function periodOf(view: string, day: Day) {
  if (view === 'week') {
    const first = mondayOf(day);
    const last = addDays(first, 6);
    const title = formatPeriod({ start_date: first, end_date: last });
    return { first, last, title, previous: addDays(first, -7), limit: 8 };
  }
  const month = monthOf(day);
  const previous = firstDayOf(shiftMonth(month, -1));
  return {
    first: firstDayOf(month),
    last: lastDayOf(month),
    title: formatMonth(month),
    previous,
    limit: 2,
  };
}

const toolbar = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: 1,
  px: 2,
  py: 1.25,
};

export default function CalendarPage() {
  const [parameters, setParameters] = useSearchParams();
  const isNarrow = useIsOneColumn();
  const asked = { view: parameters.get('view'), day: parameters.get('day') };
  const view = VIEWS.find(({ id }) => id === asked.view)?.id ?? (isNarrow ? 'week' : 'month');
  const day = isDay(asked.day) ? asked.day : dayInSingapore();
  const show = (change: object) => setParameters({ view, day, ...change }, { replace: true });

  const { first, last, title, previous, limit } = periodOf(view, day);
  const weeks = weeksCovering(first, last);
  const { data, error, refetch } = useJson<CalendarGroup[]>(
    `calendar?from=${mondayOf(first)}&to=${addDays(mondayOf(last), 6)}&limit=${limit}`,
  );

  function content() {
    if (!data && error) return <LoadFailure error={error} onRetry={refetch} />;
    if (!data) return <SkeletonRows />;
    const Layout = isNarrow ? CalendarAgenda : CalendarGrid;
    return <Layout {...{ title, weeks, first, last }} groups={data} />;
  }

  return (
    <>
      <PageHeader title="Calendar" subtitle="Move-ins, move-outs and visits" />
      <NavigationTabs page="calendar" />
      <Card>
        <Box sx={toolbar}>
          <Typography variant="h2" aria-live="polite" sx={{ flex: { xs: '100%', sm: 1 } }}>
            {title}
          </Typography>
          <IconButton aria-label={`Previous ${view}`} onClick={() => show({ day: previous })}>
            <ChevronLeft />
          </IconButton>
          <Button color="inherit" onClick={() => show({ day: dayInSingapore() })}>
            Today
          </Button>
          <IconButton aria-label={`Next ${view}`} onClick={() => show({ day: addDays(last, 1) })}>
            <ChevronRight />
          </IconButton>
          <ChoiceSelect
            label="View"
            value={view}
            choices={VIEWS}
            onChange={(next) => show({ view: next })}
          />
        </Box>
        {content()}
      </Card>
    </>
  );
}
