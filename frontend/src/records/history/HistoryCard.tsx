import { Box, Skeleton, Typography } from '@mui/material';
import { keepPreviousData } from '@tanstack/react-query';
import { useState } from 'react';
import { useGetList } from 'react-admin';
import type { HistoryEntry } from '../../api/generated/types';
import { DetailCard } from '../../ui/cards/DetailCard';
import { formatInstant } from '../../ui/format';
import { LinkButton } from '../../ui/links';
import { pathToFiltered } from '../../ui/paths';
import { Pager } from '../../ui/table/Pager';
import { SecondaryText } from '../../ui/TwoLines';
import { LoadFailure } from '../LoadFailure';
import { mayAccess, apiPathOf } from '../registry/registry';
import { EventDetails } from './EventDetails';

const PER_PAGE = 20;

const timelineItem = {
  position: 'relative',
  ml: 0.5,
  pl: 2.5,
  '&:not(:last-of-type)': { pb: 2 },
  '&:not(:last-of-type)::before': {
    content: '""',
    position: 'absolute',
    inset: '10px auto -10px 0',
    borderLeft: 1,
    borderColor: 'divider',
  },
  '&::after': {
    content: '""',
    position: 'absolute',
    inset: '6px auto auto -4px',
    width: 9,
    height: 9,
    borderRadius: '50%',
    bgcolor: 'primary.main',
  },
};

export interface HistorySubject {
  resource: string;
  id: string;
  /** Replaces the usual format of days. */
  formatDate?: (day: string) => string;
}

function Entry({ entry, subject }: { entry: HistoryEntry; subject: HistorySubject }) {
  const { summary, record, actor, at } = entry;
  const { formatDate } = subject;

  return (
    <Box component="li" sx={timelineItem}>
      <EventDetails entry={entry} formatDate={formatDate}>
        <Typography sx={{ fontWeight: 550 }}>
          {record.id === subject.id ? summary : `${summary}: ${record.label}`}
        </Typography>
        <SecondaryText>
          {actor?.name ?? 'Roomledger'} · <time dateTime={at}>{formatInstant(at, formatDate)}</time>
        </SecondaryText>
      </EventDetails>
    </Box>
  );
}

function AuditLogLink({ id }: { id: string }) {
  if (!mayAccess('events', 'list')) return null;
  return (
    <LinkButton to={pathToFiltered('events', { record_id: id })} size="small">
      Open in Audit Log
    </LinkButton>
  );
}

/** Everything that has happened to a record, newest first. */
export function HistoryCard(subject: HistorySubject) {
  const [page, setPage] = useState(1);
  const { data, total, error, refetch } = useGetList<HistoryEntry>(
    `${apiPathOf(subject)}/history`,
    { pagination: { page, perPage: PER_PAGE }, sort: { field: 'at', order: 'DESC' } },
    { placeholderData: keepPreviousData },
  );

  return (
    <DetailCard flush title="History" action={<AuditLogLink id={subject.id} />}>
      <Box sx={{ p: { xs: 2, sm: 2.5 }, overflowWrap: 'anywhere' }}>
        {!data && (error ? <LoadFailure error={error} onRetry={refetch} /> : <Skeleton />)}
        <Box component="ol" sx={{ m: 0, p: 0, listStyle: 'none' }}>
          {data?.map((entry) => (
            <Entry key={entry.id} entry={entry} subject={subject} />
          ))}
        </Box>
      </Box>
      {total !== undefined && total > PER_PAGE && (
        <Pager noun="entries" page={page} perPage={PER_PAGE} total={total} setPage={setPage} />
      )}
    </DetailCard>
  );
}
