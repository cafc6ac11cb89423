import { Box, Skeleton, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { dayInSingapore } from '../../../../../common/calendar';
import type { CalendarGroup, WorkAgenda } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';
import { LoadFailure } from '../../../records/LoadFailure';
import { CardNote, DetailCard } from '../../../ui/cards/DetailCard';
import { formatNumber } from '../../../ui/format';
import { PageLink } from '../../../ui/links';
import { pathTo } from '../../../ui/paths';
import { RowList } from '../tasks/Row';
import { DayEntries } from './DayEntries';
import { formatLongDay } from './days';
import { GROUP_TITLES, QUIET_GROUPS } from './groups';
import { ItemRow, keyOf } from './ItemRow';
import { UrgentTickets } from './UrgentTickets';

const MAX_ROWS = 4;
const SIDES = { xs: 2, sm: 2.5 };

const columns = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 2fr) repeat(2, minmax(0, 1fr))' },
  '& > div + div': {
    borderStyle: 'solid',
    borderWidth: { xs: '1px 0 0', lg: '0 0 0 1px' },
    borderColor: 'divider',
  },
};

const spread = { display: 'flex', alignItems: 'baseline', justifyContent: 'space-between', gap: 1 };

interface ColumnProps<Data> {
  title: string;
  link: { page: string; label: string };
  query: ReturnType<typeof useJson<Data>>;
  empty: string;
  /** Returns nothing if there is nothing to show. */
  children: (data: Data) => ReactNode;
}

function Column<Data>({ title, link, query, empty, children }: ColumnProps<Data>) {
  const { data, error, refetch } = query;

  function content() {
    if (data) return children(data) || <CardNote>{empty}</CardNote>;
    return error ? <LoadFailure error={error} onRetry={refetch} /> : <Skeleton />;
  }

  return (
    <Box sx={{ px: SIDES, py: 1.5 }}>
      <Box sx={{ ...spread, mb: 1 }}>
        <Typography variant="h3">{title}</Typography>
        <PageLink to={pathTo(link.page)} variant="body2">
          {link.label}
        </PageLink>
      </Box>
      {content()}
    </Box>
  );
}

function myWork({ sections }: WorkAgenda) {
  const due =
    sections[0]?.groups.filter(({ name }) => name === 'overdue' || name === 'today') ?? [];
  const items = due.flatMap((group) => group.items).slice(0, MAX_ROWS);
  const more = due.reduce((sum, { total }) => sum + total, 0) - items.length;
  if (items.length === 0) return null;

  return (
    <>
      <Box sx={{ mx: { xs: -2, sm: -2.5 } }}>
        <RowList>
          {items.map((item) => (
            <ItemRow key={keyOf(item)} item={item} />
          ))}
        </RowList>
      </Box>
      {more > 0 && (
        <PageLink to={pathTo('personal')} variant="body2">
          {formatNumber(more)} more overdue or due today
        </PageLink>
      )}
    </>
  );
}

function unassignedCounts({ sections }: WorkAgenda) {
  const groups = sections[0]?.groups.filter(({ name }) => !QUIET_GROUPS.includes(name)) ?? [];
  if (groups.length === 0) return null;

  return (
    <Box component="dl" sx={{ m: 0 }}>
      {groups.map(({ name, total }) => (
        <Box key={name} sx={[spread, { py: 0.5 }, name === 'overdue' && { color: 'var(--red)' }]}>
          <dt>{GROUP_TITLES[name]}</dt>
          <Box component="dd" sx={{ m: 0, fontWeight: 650 }}>
            {formatNumber(total)}
          </Box>
        </Box>
      ))}
    </Box>
  );
}

/** Home's summary of Personal, the calendar and Team. */
export function TodayPanel() {
  const today = dayInSingapore();
  const mine = useJson<WorkAgenda>(`agenda?limit=${MAX_ROWS}`);
  const calendar = useJson<CalendarGroup[]>(`calendar?from=${today}&to=${today}&limit=3`);
  const unassigned = useJson<WorkAgenda>('agenda?owner=unassigned&limit=0');
  const date = <Typography color="textSecondary">{formatLongDay(today)}</Typography>;

  return (
    <>
      {mine.data && <UrgentTickets urgent={mine.data.urgent} />}
      <DetailCard title="Today" action={date} flush>
        <Box sx={columns}>
          <Column
            title="My Work"
            link={{ page: 'personal', label: 'Open Personal' }}
            query={mine}
            empty="Nothing is overdue or due today."
          >
            {myWork}
          </Column>
          <Column
            title="Moves and Visits"
            link={{ page: 'calendar', label: 'Open Calendar' }}
            query={calendar}
            empty="None today."
          >
            {(groups) => groups.length > 0 && <DayEntries groups={groups} />}
          </Column>
          <Column
            title="Unassigned"
            link={{ page: 'team', label: 'Open Team' }}
            query={unassigned}
            empty="Nothing that is pressing."
          >
            {unassignedCounts}
          </Column>
        </Box>
      </DetailCard>
    </>
  );
}
