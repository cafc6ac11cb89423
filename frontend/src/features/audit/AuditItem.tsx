import ExpandMore from '@mui/icons-material/ExpandMore';
import { Box, IconButton, Pagination, Skeleton, Typography } from '@mui/material';
import { keepPreviousData } from '@tanstack/react-query';
import { useState } from 'react';
import { useGetList } from 'react-admin';
import type { AuditEntry, HistoryEntry } from '../../api/generated/types';
import { EventDetails } from '../../records/history/EventDetails';
import { ActivitySentence } from '../../records/links/ActivitySentence';
import { useFilter } from '../../records/list/ListToolbar';
import { LoadFailure } from '../../records/LoadFailure';
import { formatCount, formatInstant, formatNumber } from '../../ui/format';
import { Initials } from '../../ui/Initials';
import { SecondaryText } from '../../ui/TwoLines';

const PER_PAGE = 20;

const records = {
  m: 0,
  p: 0,
  listStyle: 'none',
  '& > li': { mt: 1, pt: 1, borderTop: 1, borderColor: 'divider' },
};

/** The events of one entry, a page at a time. */
function EntryRecords({ entryId, isBatch }: { entryId: string; isBatch: boolean }) {
  const [page, setPage] = useState(1);
  // The list's filters also apply inside a batch, which may hold 10,000 records.
  const [[record_id], [q]] = [useFilter('record_id'), useFilter('q')];
  const { data, total, error, refetch } = useGetList<HistoryEntry>(
    `events/${entryId}/records`,
    {
      filter: isBatch ? { record_id, q } : {},
      sort: { field: 'at', order: 'ASC' },
      pagination: { page, perPage: PER_PAGE },
    },
    { placeholderData: keepPreviousData },
  );
  const pages = Math.ceil((total ?? 0) / PER_PAGE);

  return (
    <Box sx={{ pl: { sm: 5.5 }, pb: 0.5 }}>
      {!data && (error ? <LoadFailure error={error} onRetry={refetch} /> : <Skeleton />)}
      <Box component="ol" sx={records}>
        {data?.map((event) => (
          <li key={event.id}>
            <EventDetails entry={event}>
              <Typography sx={{ pt: 0.5 }}>
                <Box component="span" sx={{ fontWeight: 550 }}>
                  {event.summary}:
                </Box>{' '}
                {event.record.label} ({event.record.display_id})
              </Typography>
            </EventDetails>
          </li>
        ))}
      </Box>
      {(pages > 1 || page > 1) && (
        <Pagination
          aria-label="Pages of changes"
          size="small"
          shape="rounded"
          page={page}
          count={pages}
          onChange={(_, next) => setPage(next)}
          sx={{ mt: 1.5 }}
        />
      )}
    </Box>
  );
}

const item = {
  px: { xs: 2, sm: 2.5 },
  py: 1.25,
  overflowWrap: 'anywhere',
  '& + &': { borderTop: 1, borderColor: 'divider' },
};

/** A batch's sentence describes only one kind of event, so every kind is counted beside it. */
function describeCounts({ is_batch, counts, event_count }: AuditEntry) {
  if (!is_batch) return formatCount(event_count, 'change');
  return counts.map(({ label, count }) => `${label}: ${formatNumber(count)}`).join(' · ');
}

export function AuditItem({ entry }: { entry: AuditEntry }) {
  const { actor, at, sentence, summary } = entry;
  const [isOpen, setOpen] = useState(false);

  return (
    <Box component="li" sx={item}>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.5 }}>
        <Initials name={actor?.name ?? 'Roomledger'} />
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <ActivitySentence phrases={sentence} />
          <SecondaryText>
            <time dateTime={at}>{formatInstant(at)}</time> · {describeCounts(entry)}
          </SecondaryText>
        </Box>
        <IconButton
          aria-label={`Changes: ${summary}`}
          aria-expanded={isOpen}
          edge="end"
          onClick={() => setOpen(!isOpen)}
        >
          <ExpandMore fontSize="small" sx={{ rotate: isOpen ? '180deg' : undefined }} />
        </IconButton>
      </Box>
      {isOpen && <EntryRecords entryId={entry.id} isBatch={entry.is_batch} />}
    </Box>
  );
}
