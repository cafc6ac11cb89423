import { Button } from '@mui/material';
import { Link } from 'react-router';
import type { RecordProps } from '../../../records/registry/definitions';
import { mayAccess } from '../../../records/registry/registry';
import { pathToFiltered } from '../../../ui/paths';
import { CoverButton } from './CoverButton';
import { PhotosCard } from './PhotosCard';

/** A property's or a room's own photos. The gallery also has those of its tickets and its work. */
export default function PlacePhotosCard({ resource, record }: RecordProps<'properties' | 'rooms'>) {
  const place =
    'room_number' in record
      ? { property_id: record.property_id, room_id: record.id }
      : { property_id: record.id };

  return (
    <PhotosCard
      title="Photos"
      entity={{ type: resource, id: record.id }}
      canAdd={mayAccess('documents', 'create')}
      underPhoto={(photo) => 'room_number' in record && <CoverButton room={record} photo={photo} />}
      action={
        <Button component={Link} to={pathToFiltered('medias', place)} size="small">
          Open in Media Files
        </Button>
      }
    />
  );
}
