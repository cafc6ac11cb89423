import { useState } from 'react';
import type { Room } from '../../../api/generated/types';
import { inputFor } from '../../../records/form/FieldInput';
import { CreateDialog } from '../../../records/form/RecordDialog';
import type { CreateProps } from '../../../records/registry/definitions';
import { FormSection } from '../../../ui/form/FormSection';
import { useInputValue, useSuggestion } from '../../../ui/form/suggestions';
import { blankEntry } from '../../people/contacts/people';
import { useNextAvailability } from './next-availability';
import { type TenancyForm, toTenancyBody } from './tenancy-form';
import { TenantsInput } from './TenantsInput';
import { TermsInputs } from './TermsInputs';

const Input = inputFor('LetRoom');

function NewTermsInputs() {
  const { start, hint } = useNextAvailability(useInputValue<string>('room_id'));
  useSuggestion('start_date', start);
  return <TermsInputs startHint={hint} />;
}

interface TenancyCreateProps extends Partial<CreateProps<'tenancies'>> {
  /** Without a room, the dialog asks for one. */
  room?: Pick<Room, 'id' | 'room_number' | 'property'>;
}

/** Opens the new tenancy's page, where its charges are added and its move-in is billed. */
export default function TenancyCreate({ room, defaults }: TenancyCreateProps) {
  const { start, isLoading } = useNextAvailability(room?.id);

  // The suggested start has to be an initial value, or it would count as an unsaved change.
  const [isReady, setReady] = useState(false);
  if (!isReady && !isLoading) setReady(true);
  if (!isReady) return null;

  const initialValues: TenancyForm = {
    room_id: room?.id,
    start_date: start ?? undefined,
    tenants: [blankEntry(true)],
  };

  return (
    <CreateDialog
      resource="tenancies"
      defaults={defaults}
      title={room ? `Let Room ${room.room_number} · ${room.property.property_name}` : 'New Tenancy'}
      initialValues={initialValues}
      toBody={toTenancyBody}
      opensRecord
    >
      {!room && (
        <FormSection title="Room Selection">
          <Input source="room_id" fullWidth />
        </FormSection>
      )}
      <FormSection title="Tenant Details">
        <TenantsInput />
      </FormSection>
      <FormSection title="Lease Details">
        <NewTermsInputs />
      </FormSection>
    </CreateDialog>
  );
}
