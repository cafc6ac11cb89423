import { useAllRecords } from '../../../api/reads';
import { CreateButton } from '../../../records/form/form-buttons';
import { LoadFailure } from '../../../records/LoadFailure';
import type { RecordProps } from '../../../records/registry/definitions';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { DataTable } from '../../../ui/table/DataTable';
import { ROOM_ASSET_TABLE } from './asset-table';
import { LabelsButton } from './LabelsDialog';

/** Everything that is in a room, if anything is. */
export default function RoomAssetsCard({ record: room }: RecordProps<'rooms'>) {
  const filter = { room_id: room.id, status: 'active' };
  const { data, error, refetch } = useAllRecords('assets', filter, { sortBy: 'name' });
  if (!data?.length && !error) return null;

  const actions = (
    <div>
      <LabelsButton filter={filter} />
      <CreateButton
        resource="assets"
        defaults={{ room_id: room.id, property_id: room.property_id }}
      />
    </div>
  );
  return (
    <DetailCard title="Inventory" action={actions} flush>
      {data ? (
        <DataTable label="Inventory" table={ROOM_ASSET_TABLE} rows={data} />
      ) : (
        <LoadFailure error={error} onRetry={refetch} />
      )}
    </DetailCard>
  );
}
