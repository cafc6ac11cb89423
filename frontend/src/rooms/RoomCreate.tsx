import { Tab, Tabs } from '@mui/material';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { postJson } from '../api/data-provider';
import type { Property, Room } from '../api/records';
import { ApiError } from '../api/request';
import { useSendOnce } from '../api/send-once';
import { useCreateRecord, useWriteSucceeded } from '../api/writes';
import { pathTo } from '../paths';
import { FormDialog } from '../shared/form/FormDialog';
import { FormSection, Wide } from '../shared/form/FormSection';
import { type PickList, RecordPicker } from '../shared/form/RecordPicker';
import { BulkInputs } from './BulkInputs';
import { blankRoom, type NewRoomForm, roomToSend } from './room-form';
import { SingleRoomInputs } from './SingleRoomInputs';

const ACTIVE_PROPERTIES: PickList<Property> = {
  resource: 'properties',
  sortBy: 'property_name',
  filter: { operational_status: 'active' },
  describe: (property) => `${property.property_name} (${property.property_code})`,
  placeholder: 'Search properties...',
  noMatch: 'No properties available',
};

type Mode = 'single' | 'bulk';

interface RoomCreateProps {
  /** Chosen from the start, when the dialog opens on a property's page. */
  property?: Property;
  onClose: () => void;
}

/** Both tabs share one form, so that switching between them loses nothing. */
export default function RoomCreate({ property, onClose }: RoomCreateProps) {
  const [mode, setMode] = useState<Mode>(property?.room_count === 0 ? 'bulk' : 'single');
  const create = useCreateRecord<Room>('rooms');
  const createMany = useSendOnce((body, key) => postJson<Room[]>('rooms/bulk', body, key));
  const succeeded = useWriteSucceeded();
  const navigate = useNavigate();
  const isBulk = mode === 'bulk';

  async function save(values: NewRoomForm): Promise<Room | Room[]> {
    if (!isBulk) return create(roomToSend(values));

    const { property_id, room_condition, digital_lock } = values;
    const created = await createMany({ property_id, room_condition, digital_lock });
    if (created.length === 0) throw new ApiError('The property already has all these rooms.', 409);
    return created;
  }

  function onSaved(created: Room | Room[]) {
    if (Array.isArray(created)) return succeeded(`${created.length} rooms created successfully!`);

    succeeded('Room created successfully!', created);
    void navigate(pathTo('rooms', created.id));
  }

  return (
    <FormDialog
      title="New Room"
      submitLabel={isBulk ? 'Create Rooms' : 'Create Room'}
      pendingLabel="Creating..."
      failureMessage={`Failed to create ${isBulk ? 'rooms' : 'room'}. Please try again.`}
      initialValues={blankRoom(property)}
      save={save}
      onSaved={onSaved}
      onClose={onClose}
      header={
        <Tabs
          value={mode}
          onChange={(_, next: Mode) => setMode(next)}
          sx={{ flexShrink: 0, minHeight: 44, px: 1 }}
        >
          <Tab value="single" label="Single Room" />
          <Tab value="bulk" label="Bulk Create" />
        </Tabs>
      }
    >
      <FormSection title="Property Selection">
        <Wide>
          <RecordPicker source="property_id" label="Property" required from={ACTIVE_PROPERTIES} />
        </Wide>
      </FormSection>
      {isBulk ? <BulkInputs /> : <SingleRoomInputs />}
    </FormDialog>
  );
}
