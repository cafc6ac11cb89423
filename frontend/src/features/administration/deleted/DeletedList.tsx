import { Box } from '@mui/material';
import { getJson, postJson } from '../../../api/data-provider';
import type { AuditOptions, DeletedRecord, RestorePreview } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';
import { ApiError } from '../../../api/request';
import { type BulkAction, describeTaken } from '../../../records/bulk/bulk-actions';
import { ListPage } from '../../../records/list/ListPage';
import { allPages, findPage } from '../../../records/registry/registry';
import { Badge } from '../../../ui/Badge';
import { formatInstant } from '../../../ui/format';
import type { TableLayout } from '../../../ui/table/table';
import { EraseButton } from '../../people/contacts/erasure/EraseButton';
import { RestoreButton } from './RestoreButton';

const row = {
  display: 'flex',
  flexDirection: { xs: 'column-reverse', md: 'row' },
  justifyContent: 'flex-end',
  gap: 1,
};

function DeletedActions({ record }: { record: DeletedRecord }) {
  const { resource, id, label: name, erased } = record;
  if (erased && !findPage(resource)?.isErasable) return <Badge tone="grey">Erased</Badge>;

  return (
    <Box sx={row}>
      {findPage(resource)?.isErasable && !erased && (
        <EraseButton
          contact={{ resource, id, name }}
          size="small"
          aria-label={`Erase ${name}`}
          sx={{ my: -0.5 }}
        />
      )}
      <RestoreButton record={record} />
    </Box>
  );
}

const takenWith = (record: DeletedRecord) => record.taken.map(({ label }) => label).join(', ');

const TABLE: TableLayout<DeletedRecord> = {
  columns: [
    { label: 'ID', render: (record) => record.display_id },
    { label: 'Name', primary: true, render: (record) => record.label },
    { label: 'Type', render: (record) => record.kind },
    { label: 'Deleted With It', render: takenWith },
    { label: 'Deleted By', render: (record) => record.deleted_by?.name },
    {
      label: 'Deleted On',
      sortBy: 'deleted_at',
      render: (record) => formatInstant(record.deleted_at),
    },
    { label: 'Action', align: 'right', render: (record) => <DeletedActions record={record} /> },
  ],
  summary: (record) => ({
    title: record.label,
    details: [
      record.kind,
      record.display_id,
      record.deleted_by?.name ?? null,
      formatInstant(record.deleted_at),
    ],
    aside: <DeletedActions record={record} />,
  }),
};

const restore: BulkAction<DeletedRecord> = {
  label: 'Restore',
  done: 'restored',
  async preview({ resource, id }) {
    const { obstacle, taken } = await getJson<RestorePreview>(`${resource}/${id}/restore-preview`);
    if (obstacle) throw new ApiError(obstacle, 409);
    return describeTaken(taken);
  },
  send: ({ resource, id }, _, key) => postJson(`${resource}/${id}/restore`, {}, key),
};

export default function DeletedList() {
  const { data: options } = useJson<AuditOptions>('events/options');
  const people = options?.people.filter(({ id }) => id !== 'system') ?? [];
  const types = allPages().flatMap(({ name, label, isDeletable }) =>
    isDeletable ? { id: name, name: name === 'documents' ? 'Documents' : label } : [],
  );
  const byType = { source: 'resource', label: 'Type', all: 'All Types', choices: types };
  const byPerson = { source: 'deleted_by', label: 'Deleted by', all: 'Everybody', choices: people };

  return (
    <ListPage
      resource="deleted"
      table={TABLE}
      sort={{ field: 'deleted_at', order: 'DESC' }}
      filters={[byType, byPerson]}
      bulkActions={[restore]}
      rowName={({ display_id, label }) => `${display_id} · ${label}`}
      emptyHint="Whatever is deleted is kept here, and can be restored with all that went with it."
    />
  );
}
