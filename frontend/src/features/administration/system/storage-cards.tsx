import { formatDiskSpace } from '../../../../../common/disks';
import type { SystemStatus } from '../../../api/generated/types';
import { Badge } from '../../../ui/Badge';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { DataTable } from '../../../ui/table/DataTable';
import type { TableLayout } from '../../../ui/table/table';

type Store = SystemStatus['stores'][number];

const ROLES: Record<Store['role'], string> = {
  log: 'Event log',
  tables: 'Read tables',
  jobs: 'Job queue',
  files: 'Files and keys',
};

const KINDS: Record<Store['kind'], string> = {
  postgresql: 'PostgreSQL',
  eventstoredb: 'EventStoreDB',
  redis: 'Redis',
  folder: 'The data folder',
  s3: 'MinIO or S3',
};

const health = ({ is_up }: Store) => (
  <Badge tone={is_up ? 'green' : 'red'}>{is_up ? 'Available' : 'Not available'}</Badge>
);

const STORES_TABLE: TableLayout<Store> = {
  columns: [
    { label: 'Store', render: ({ role }) => ROLES[role], primary: true },
    { label: 'Kept In', render: ({ kind }) => KINDS[kind] },
    { label: 'Health', render: health, align: 'right' },
  ],
  summary: (store) => ({
    title: ROLES[store.role],
    details: [KINDS[store.kind]],
    aside: health(store),
  }),
};

export function StoresCard({ stores }: { stores: Store[] }) {
  return (
    <DetailCard title="Stores" flush>
      <DataTable label="Stores" table={STORES_TABLE} rows={stores} />
    </DetailCard>
  );
}

type Disk = SystemStatus['disks'][number];

const CONTENTS: Record<Disk['holds'], string> = {
  data_folder: 'The data folder',
  database: 'PostgreSQL',
};

const STATES = {
  ok: <Badge tone="green">Enough room</Badge>,
  low: <Badge tone="yellow">Almost full</Badge>,
  full: <Badge tone="red">Full</Badge>,
};

const freeSpace = ({ free_bytes, total_bytes }: Disk) =>
  free_bytes === null || total_bytes === null
    ? 'No room left'
    : `${formatDiskSpace(free_bytes)} free of ${formatDiskSpace(total_bytes)}`;

const DISKS_TABLE: TableLayout<Disk> = {
  columns: [
    { label: 'Holds', render: ({ holds }) => CONTENTS[holds], primary: true },
    { label: 'Space', render: freeSpace },
    { label: 'Health', render: ({ state }) => STATES[state], align: 'right' },
  ],
  summary: (disk) => ({
    title: CONTENTS[disk.holds],
    details: [freeSpace(disk)],
    aside: STATES[disk.state],
  }),
};

export function DisksCard({ disks }: { disks: Disk[] }) {
  return (
    <DetailCard title="Disks" flush>
      <DataTable label="Disks" table={DISKS_TABLE} rows={disks} />
    </DetailCard>
  );
}
