import { Box, Chip } from '@mui/material';
import type { AuditEntry, AuditOptions } from '../../api/generated/types';
import { useJson } from '../../api/reads';
import { DayFilter } from '../../records/list/DayFilter';
import { ListPage } from '../../records/list/ListPage';
import { useFilter } from '../../records/list/ListToolbar';
import { AuditItem } from './AuditItem';

const row = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.25, width: 1 };

/** The date range, and the chip for a record that a link from its history has selected. */
function AuditFilters() {
  const [recordId, setRecordId] = useFilter('record_id');
  const clearRecord = () => setRecordId('');

  return (
    <Box sx={row}>
      <DayFilter source="from" label="From" />
      <DayFilter source="to" label="To" />
      {recordId && <Chip label="One record only" onClick={clearRecord} onDelete={clearRecord} />}
    </Box>
  );
}

const showEntries = (entries: AuditEntry[]) => (
  <Box component="ol" aria-label="Audit Log" sx={{ m: 0, p: 0, listStyle: 'none' }}>
    {entries.map((entry) => (
      <AuditItem key={entry.id} entry={entry} />
    ))}
  </Box>
);

export default function AuditList() {
  const { data: options } = useJson<AuditOptions>('events/options');

  return (
    <ListPage
      resource="events"
      noun="entries"
      table={showEntries}
      sort={{ field: 'at', order: 'DESC' }}
      searchHint="Record name or ID..."
      filters={[
        { source: 'actor_id', label: 'Person', all: 'Everybody', choices: options?.people ?? [] },
        { source: 'kind', label: 'Kind', all: 'All Records', choices: options?.kinds ?? [] },
        { source: 'type', label: 'Event', all: 'All Events', choices: options?.types ?? [] },
      ]}
      moreFilters={<AuditFilters />}
      ownFilters={['record_id', 'from', 'to']}
      emptyHint="Whatever anybody adds, changes or deletes is recorded here."
    />
  );
}
