import RestoreFromTrash from '@mui/icons-material/RestoreFromTrashOutlined';
import { useJson } from '../api/reads';
import type { AuditOptions, DeletedRecord } from '../api/records';
import { formatInstant } from '../shared/format';
import { ListPage } from '../shared/list/ListPage';
import type { TableLayout } from '../shared/list/table';
import { looksOf } from '../shell/resource-looks';
import { DeletedActions } from './DeletedActions';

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

const DELETABLE = [
  'properties',
  'property-leases',
  'rooms',
  'tenancies',
  'landlords',
  'tenants',
  'agents',
  'vendors',
  'others',
  'documents',
  'commissions',
  'staff',
];

const FILTERS = [
  {
    source: 'resource',
    label: 'Type',
    all: 'All Types',
    choices: DELETABLE.map((id) => ({ id, name: looksOf(id).label })),
  },
];

export default function DeletedList() {
  const { data: options } = useJson<AuditOptions>('events/options');
  const people = options?.people.filter(({ id }) => id !== 'system') ?? [];
  const byPerson = { source: 'deleted_by', label: 'Deleted by', all: 'Everybody', choices: people };

  return (
    <ListPage
      title="Deleted Records"
      icon={RestoreFromTrash}
      table={TABLE}
      sort={{ field: 'deleted_at', order: 'DESC' }}
      filters={[...FILTERS, byPerson]}
      emptyHint="Whatever is deleted is kept here, and can be restored with all that went with it."
    />
  );
}
