import { Stack } from '@mui/material';
import { addDays, dayInSingapore } from '../../../../../common/calendar';
import { inputFor } from '../../../records/form/FieldInput';
import { RecordDialog } from '../../../records/form/RecordDialog';
import { usePickedRecord } from '../../../records/form/RecordPicker';
import type { FormProps } from '../../../records/registry/definitions';
import { CollapsibleInputs } from '../../../ui/form/CollapsibleInputs';
import { FormSection, FullWidth } from '../../../ui/form/FormSection';
import { useInputValue, useSuggestion } from '../../../ui/form/suggestions';
import { AssigneeInput, ChecklistInput, TimeInput, VendorInput } from '../shared/inputs';
import { PlaceInput } from '../shared/PlaceInput';
import { QuickChoices } from '../shared/QuickChoices';

const Input = inputFor('CreateWorkOrder');

interface InPropertyProps {
  source: 'room_id' | 'ticket_id' | 'asset_id' | 'renovation_id';
  only?: Record<string, string>;
  hint?: string;
}

/** Picks among the records of the form's property. */
function InProperty({ source, only, hint }: InPropertyProps) {
  const id = useInputValue<string>('property_id');
  const filter = { ...only, ...(id && { property_id: id }) };
  return <Input source={source} picker={{ filter }} hint={hint} />;
}

/** A new work order is done where its asset or its renovation is, unless another place is chosen. */
function NewPlaceInput() {
  const asset = usePickedRecord('assets', 'asset_id');
  const renovation = usePickedRecord('renovations', 'renovation_id');
  useSuggestion('property_id', asset?.property_id ?? renovation?.property_id ?? null);
  useSuggestion('room_id', asset?.room_id ?? null);

  const isInStore = asset && !asset.property_id;
  return (
    <PlaceInput
      hint={isInStore ? 'It is in the store. Choose the home that is to bear the cost' : undefined}
    />
  );
}

export default function WorkOrderForm(props: FormProps<'maintenance'>) {
  const { record, defaults } = props;
  const today = dayInSingapore();
  const soon = [
    { id: today, name: 'Today' },
    { id: addDays(today, 1), name: 'Tomorrow' },
  ];

  return (
    <RecordDialog {...props}>
      <FormSection title="The Job">
        <Input source="title" label="What is to be done" autoFocus={!record && !defaults?.title} />
        {record ? <InProperty source="room_id" /> : <NewPlaceInput />}
      </FormSection>
      <FormSection title="Who and When">
        <VendorInput />
        <AssigneeInput hint="The colleague who does it, or who meets the vendor" />
        <Stack spacing={1}>
          <Input source="scheduled_date" />
          <QuickChoices source="scheduled_date" label="Usual dates" hidesLabel choices={soon} />
        </Stack>
        <TimeInput />
      </FormSection>
      <FormSection title="Instructions">
        <FullWidth>
          <ChecklistInput />
        </FullWidth>
        <CollapsibleInputs
          title="More Details"
          detail="Description, category, ticket, asset and renovation"
        >
          <Input source="description" fullWidth />
          <Input source="category" />
          <InProperty source="ticket_id" />
          <InProperty source="asset_id" only={{ status: 'active' }} />
          {!record?.service_id && (
            <InProperty source="renovation_id" hint="Its cost then counts against that budget" />
          )}
        </CollapsibleInputs>
      </FormSection>
    </RecordDialog>
  );
}
