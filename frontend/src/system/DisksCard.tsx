import { formatDiskSpace } from '../../../common/disks';
import type { SystemStatus } from '../api/records';
import { Badge } from '../shared/Badge';
import { DetailCard } from '../shared/detail/DetailCard';
import { RecordTable } from '../shared/list/RecordTable';
import type { TableLayout } from '../shared/list/table';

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

const table: TableLayout<Disk & { id: string }> = {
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
  const rows = disks.map((disk) => ({ ...disk, id: disk.holds }));

  return (
    <DetailCard title="Disks" flush>
      <RecordTable label="Disks" table={table} rows={rows} />
    </DetailCard>
  );
}
