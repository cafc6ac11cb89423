import type { Tenant } from '../../../api/generated/types';
import { ApiError } from '../../../api/request';
import { FormSection } from '../../../ui/form/FormSection';
import { EditContactDialog } from '../../people/contacts/ContactDialogs';
import { RoomCheckList } from './RoomCheckList';
import { TENANT } from './tenant-kind';

function toBody(values: { room_ids: string[] }) {
  if (values.room_ids.length > 0) return values;

  // The server would accept an empty list as a correction that changes nothing.
  const message = 'At least one room must be selected';
  throw new ApiError(message, 400, { room_ids: message });
}

export default function AssignRoomDialog({ tenant }: { tenant: Tenant }) {
  return (
    <EditContactDialog
      kind={TENANT}
      record={tenant}
      title="Assign Room"
      submitLabel="Assign"
      initialValues={{ room_ids: [] }}
      toBody={toBody}
    >
      <FormSection title="Room Assignment">
        <RoomCheckList theirs={tenant.rooms} />
      </FormSection>
    </EditContactDialog>
  );
}
