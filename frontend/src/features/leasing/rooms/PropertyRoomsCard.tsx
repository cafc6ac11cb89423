import Bed from '@mui/icons-material/BedOutlined';
import { lazy } from 'react';
import { ActionButton } from '../../../records/buttons/ActionButton';
import { LoadFailure } from '../../../records/LoadFailure';
import type { RecordProps } from '../../../records/registry/definitions';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { EmptyState } from '../../../ui/EmptyState';
import { DataTable } from '../../../ui/table/DataTable';
import { SkeletonRows } from '../../../ui/table/SkeletonRows';
import { PROPERTY_ROOMS_TABLE } from './room-tables';
import { useRoomsOfProperty } from './rooms-of-property';

const RoomCreate = lazy(() => import('./RoomCreate'));

export default function PropertyRoomsCard({ record: property }: RecordProps<'properties'>) {
  const { data, error, refetch } = useRoomsOfProperty(property.id);

  function content() {
    if (!data) return error ? <LoadFailure error={error} onRetry={refetch} /> : <SkeletonRows />;
    if (data.length > 0)
      return <DataTable label="Rooms" table={PROPERTY_ROOMS_TABLE} rows={data} />;
    return (
      <EmptyState
        icon={Bed}
        title="No rooms found."
        hint="Bulk Create makes all of them at once, from this property's room counts."
      />
    );
  }

  return (
    <DetailCard
      title="Rooms"
      flush
      action={
        <ActionButton
          action="create"
          resource="rooms"
          variant="text"
          size="small"
          dialog={<RoomCreate property={property} />}
        >
          New Room
        </ActionButton>
      }
    >
      {content()}
    </DetailCard>
  );
}
