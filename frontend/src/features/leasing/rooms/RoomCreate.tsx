import { Tab, Tabs, Typography } from '@mui/material';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { postJson } from '../../../api/data-provider';
import type { Property, Room, Tenancy } from '../../../api/generated/types';
import { ApiError } from '../../../api/request';
import { useSendOnce } from '../../../api/send-once';
import { useCreateRecord } from '../../../records/commands/record-writes';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { StagedUploadInput } from '../../../records/form/StagedUploadInput';
import type { ListProps } from '../../../records/registry/definitions';
import { CheckboxInput } from '../../../ui/form/CheckboxInput';
import { FormSection, FullWidth } from '../../../ui/form/FormSection';
import { pathTo } from '../../../ui/paths';
import { blankEntry, type PersonEntry } from '../../people/contacts/people';
import { toTenantsBody, toTermsBody } from '../tenancies/tenancy-form';
import { TenantsInput } from '../tenancies/TenantsInput';
import { TermsInputs } from '../tenancies/TermsInputs';
import { BulkInputs } from './BulkInputs';
import { RoomInputs } from './RoomInputs';

const Input = inputFor('CreateRoom');

interface NewRoomForm extends Partial<Room> {
  vacant: boolean;
  tenants: PersonEntry[];
  lease: Partial<Tenancy>;
}

function blankRoom(property?: Property): NewRoomForm {
  return {
    property_id: property?.id,
    digital_lock: false,
    vacant: false,
    tenants: [blankEntry(true)],
    lease: {},
  };
}

/** The tenancy's values stay in the form while "Room is vacant" is checked, but are not sent. */
function toRoomBody({ vacant, tenants, lease, ...fields }: NewRoomForm) {
  if (vacant) return { ...fields, vacant };
  return { ...fields, tenants: toTenantsBody(tenants), lease: toTermsBody(lease) };
}

function SingleRoomInputs() {
  const isVacant = useWatch<NewRoomForm, 'vacant'>({ name: 'vacant' });

  return (
    <>
      <FormSection title="Room Details">
        <RoomInputs />
      </FormSection>

      <FormSection title="Tenant Details">
        <FullWidth>
          <CheckboxInput source="vacant" label="Room is vacant" />
        </FullWidth>
        {!isVacant && <TenantsInput />}
      </FormSection>

      <FormSection title="Lease Details">
        {isVacant ? (
          <FullWidth>
            <Typography color="textSecondary">
              A vacant room has no lease. Use Let Room once it has a tenant.
            </Typography>
          </FullWidth>
        ) : (
          <TermsInputs prefix="lease." showsInclusions />
        )}
      </FormSection>

      <FormSection title="Document Upload (optional)">
        <StagedUploadInput accept="lease" />
      </FormSection>
    </>
  );
}

const ACTIVE_PROPERTIES = {
  filter: { operational_status: 'active' },
  noMatch: 'No properties available',
};

type Mode = 'single' | 'bulk';

interface RoomCreateProps extends Partial<ListProps<'rooms'>> {
  /** Chosen from the start, when the dialog opens on a property's page. */
  property?: Property;
}

/** Both tabs share one form, so that switching between them loses nothing. */
export default function RoomCreate({ property }: RoomCreateProps) {
  const [mode, setMode] = useState<Mode>(property?.room_count === 0 ? 'bulk' : 'single');
  const create = useCreateRecord<Room>('rooms');
  const createMany = useSendOnce((body, key) => postJson<Room[]>('rooms/bulk', body, key));

  const navigate = useNavigate();
  const isBulk = mode === 'bulk';

  async function save(values: NewRoomForm): Promise<Room | Room[]> {
    if (!isBulk) return create(toRoomBody(values));

    const { property_id, room_condition, digital_lock } = values;
    const created = await createMany({ property_id, room_condition, digital_lock });
    if (created.length === 0) throw new ApiError('The property already has all these rooms.', 409);
    return created;
  }

  return (
    <FormDialog
      title="New Room"
      submitLabel={isBulk ? 'Create Rooms' : 'Create Room'}
      pendingLabel="Creating..."
      failureMessage={`Failed to create ${isBulk ? 'rooms' : 'room'}. Please try again.`}
      initialValues={blankRoom(property)}
      save={save}
      successMessage={(created) =>
        Array.isArray(created)
          ? `${created.length} rooms created successfully!`
          : 'Room created successfully!'
      }
      onSaved={(created) => Array.isArray(created) || void navigate(pathTo('rooms', created.id))}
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
        <Input source="property_id" picker={ACTIVE_PROPERTIES} fullWidth />
      </FormSection>
      {isBulk ? <BulkInputs /> : <SingleRoomInputs />}
    </FormDialog>
  );
}
