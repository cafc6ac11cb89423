import { Box, Button, Typography } from '@mui/material';
import { useState } from 'react';
import { type Day, dayInSingapore } from '../../../../../common/calendar';
import type { CalendarGroup } from '../../../api/generated/types';
import { Badge } from '../../../ui/Badge';
import { CardNote } from '../../../ui/cards/DetailCard';
import { DayEntries } from './DayEntries';
import { formatLongDay, formatWeekday } from './days';

interface LayoutProps {
  title: string;
  weeks: Day[][];
  /** The period, which the weeks may exceed. */
  first: Day;
  last: Day;
  groups: CalendarGroup[];
}

const on = (day: Day, groups: CalendarGroup[]) => groups.filter(({ date }) => date === day);

const grid = {
  width: '100%',
  tableLayout: 'fixed',
  borderCollapse: 'collapse',
  '& th, & td': { p: 0.75, borderTop: 1, borderColor: 'divider', verticalAlign: 'top' },
  '& th': { typography: 'body2', color: 'text.secondary', textAlign: 'left', pl: 1.5 },
  '& td + td': { borderLeft: 1, borderColor: 'divider' },
};

const dayNumber = {
  display: 'block',
  width: 24,
  mb: 0.5,
  fontSize: '0.8125rem',
  lineHeight: '24px',
  textAlign: 'center',
};
const todayNumber = {
  borderRadius: '50%',
  bgcolor: 'primary.main',
  color: 'var(--onBrand)',
  fontWeight: 650,
};

export function CalendarGrid({ title, weeks, first, last, groups }: LayoutProps) {
  const today = dayInSingapore();
  const height = weeks.length === 1 ? 360 : 112;

  const cell = (day: Day) => (
    <Box
      component="td"
      key={day}
      aria-current={day === today ? 'date' : undefined}
      sx={[
        { height },
        (day < first || day > last) && { bgcolor: 'var(--sunken)', color: 'text.secondary' },
      ]}
    >
      <Box component="time" dateTime={day} sx={[dayNumber, day === today && todayNumber]}>
        {Number(day.slice(8))}
      </Box>
      <DayEntries groups={on(day, groups)} />
    </Box>
  );

  return (
    <Box component="table" aria-label={title} sx={grid}>
      <thead>
        <tr>
          {weeks[0]?.map((day) => (
            <th key={day} scope="col">
              {formatWeekday(day)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {weeks.map((week) => (
          <tr key={week[0]}>{week.map(cell)}</tr>
        ))}
      </tbody>
    </Box>
  );
}

const agendaDay = { px: 2, py: 1.5, borderTop: 1, borderColor: 'divider' };

/** The days that have something, one under another. The current period starts at today. */
export function CalendarAgenda({ weeks, first, last, groups }: LayoutProps) {
  const [showsPast, setShowsPast] = useState(false);
  const today = dayInSingapore();
  const days = weeks.flat().filter((day) => day >= first && day <= last && on(day, groups).length);
  if (days.length === 0) {
    return (
      <Box sx={agendaDay}>
        <CardNote>No moves or visits.</CardNote>
      </Box>
    );
  }

  const coming = days.filter((day) => day >= today);
  const shown = showsPast || coming.length === 0 ? days : coming;
  const entries = shown.map((day) => (
    <Box key={day} sx={agendaDay}>
      <Typography variant="h3" sx={{ mb: 1 }}>
        {formatLongDay(day)} {day === today && <Badge tone="slate">Today</Badge>}
      </Typography>
      <DayEntries groups={on(day, groups)} />
    </Box>
  ));

  return (
    <>
      {shown.length < days.length && (
        <Box sx={{ ...agendaDay, py: 0.5 }}>
          <Button fullWidth onClick={() => setShowsPast(true)}>
            Show Earlier Days
          </Button>
        </Box>
      )}
      {entries}
    </>
  );
}
