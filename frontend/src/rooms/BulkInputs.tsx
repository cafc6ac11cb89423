import { Alert } from '@mui/material';
import { useGetOne } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { roomsLacking, specifiedRooms } from '../../../common/room-numbers';
import type { Property } from '../api/records';
import { FormSection, Wide } from '../shared/form/FormSection';
import { OneOf, Toggle } from '../shared/form/inputs';
import { useTyped } from '../shared/form/suggestions';
import { CONDITIONS } from './room-choices';
import { useRoomsOfProperty } from './rooms-of-property';

const KINDS = {
  CMR: 'Common Room(s) (CMR)',
  MBR: 'Master Bedroom(s) (MBR)',
  STU: 'Studio(s) (STU)',
};

function BulkNote({ propertyId }: { propertyId: string }) {
  const { data: property } = useGetOne<Property>('properties', { id: propertyId });
  const { data: rooms } = useRoomsOfProperty(propertyId);
  if (!property || !rooms) return null;

  const existing = rooms.map((room) => room.room_number);
  const lacking = roomsLacking(property, existing);
  const kinds = Object.entries(KINDS)
    .map(([type, name]) => ({
      name,
      count: lacking.filter((room) => room.room_type === type).length,
    }))
    .filter(({ count }) => count > 0);

  if (specifiedRooms(property).length === 0) {
    return (
      <Alert severity="warning">
        Selected property has no room specifications. Please update property specs first.
      </Alert>
    );
  }

  if (lacking.length === 0) {
    return (
      <Alert severity="info">Nothing is missing: the property has {existing.join(', ')}.</Alert>
    );
  }

  return (
    <Alert severity="info" sx={{ '& ul': { my: 0.5, pl: 2.5 } }}>
      <strong>This will create {lacking.length} rooms:</strong>
      <ul>
        {kinds.map(({ count, name }) => (
          <li key={name}>
            {count} {name}
          </li>
        ))}
      </ul>
      {existing.length > 0 &&
        `The property already has ${existing.join(', ')}. Only missing numbers are created.`}
    </Alert>
  );
}

export function BulkInputs() {
  const propertyId = useWatch<{ property_id?: string }, 'property_id'>({ name: 'property_id' });
  const hasFile = useTyped('upload_id') !== null;

  return (
    <FormSection title="Room Settings">
      <OneOf source="room_condition" label="Room Condition" choices={CONDITIONS} required />
      <Wide>
        <Toggle source="digital_lock" label="Digital Lock" />
      </Wide>
      {propertyId && (
        <Wide>
          <BulkNote propertyId={propertyId} />
        </Wide>
      )}
      {hasFile && (
        <Wide>
          <Alert severity="warning">
            The file that you attached under Single Room is not saved with these rooms.
          </Alert>
        </Wide>
      )}
    </FormSection>
  );
}
