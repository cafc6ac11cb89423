import { useState } from 'react';
import type { Room } from '../../../api/generated/types';
import { inputFor } from '../../../records/form/FieldInput';
import { CreateDialog } from '../../../records/form/RecordDialog';
import type { CreateProps } from '../../../records/registry/definitions';
import { FormSection } from '../../../ui/form/FormSection';
import { SuggestionHint } from '../../../ui/form/SuggestionHint';
import { useInputValue, useSuggestion } from '../../../ui/form/suggestions';
import { formatMoney } from '../../../ui/format';
import { blankEntry } from '../../people/contacts/people';
import { useNextAvailability } from './next-availability';
import { type TenancyForm, toTenancyBody } from './tenancy-form';
import { TenantsInput } from './TenantsInput';
import { TermsInputs } from './TermsInputs';

const Input = inputFor('LetRoom');

function NewTermsInputs() {
  const { start, hint, askingRent } = useNextAvailability(useInputValue<string>('room_id'));
  useSuggestion('start_date', start);
  useSuggestion('monthly_rent', askingRent);

  const rentHint = askingRent && (
    <SuggestionHint source="monthly_rent" value={askingRent} shown="the asking rent">
      The room is offered at {formatMoney(askingRent)}.
    </SuggestionHint>
  );
  return <TermsInputs startHint={hint} rentHint={rentHint} />;
}

interface TenancyCreateProps extends Partial<CreateProps<'tenancies'>> {
  /** Without a room, the dialog asks for one. */
  room?: Pick<Room, 'id' | 'room_number' | 'property'>;
}

/** Opens the new tenancy's page, where its charges are added and its move-in is billed. */
export default function TenancyCreate({ room, defaults }: TenancyCreateProps) {
  const { start, askingRent, isLoading } = useNextAvailability(room?.id);

  // The suggestions have to be initial values, or they would count as unsaved changes.
  const [isReady, setReady] = useState(false);
  if (!isReady && !isLoading) setReady(true);
  if (!isReady) return null;

  const initialValues: TenancyForm = {
    room_id: room?.id,
    start_date: start ?? undefined,
    monthly_rent: askingRent ?? undefined,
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
