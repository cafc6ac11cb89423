import { Alert } from '@mui/material';
import { useGetOne } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { roomsToCreate, specifiedRooms } from '../../../../../common/room-numbers';
import type { Property } from '../../../api/generated/types';
import { inputFor } from '../../../records/form/FieldInput';
import { FormSection, FullWidth } from '../../../ui/form/FormSection';
import { useInputValue } from '../../../ui/form/suggestions';
import { useRoomsOfProperty } from './rooms-of-property';

const Input = inputFor('BulkCreateRooms');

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
  const lacking = roomsToCreate(property, existing);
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
  const hasFile = useInputValue('upload_id') !== null;

  return (
    <FormSection title="Room Settings">
      <Input source="room_condition" />
      <Input source="digital_lock" fullWidth />
      {propertyId && (
        <FullWidth>
          <BulkNote propertyId={propertyId} />
        </FullWidth>
      )}
      {hasFile && (
        <FullWidth>
          <Alert severity="warning">
            The file that you attached under Single Room is not saved with these rooms.
          </Alert>
        </FullWidth>
      )}
    </FormSection>
  );
}
