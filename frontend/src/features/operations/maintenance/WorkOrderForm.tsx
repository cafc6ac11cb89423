import { Stack } from '@mui/material';
import { addDays, dayInSingapore } from '../../../../../common/calendar';
import { inputFor } from '../../../records/form/FieldInput';
import { RecordDialog } from '../../../records/form/RecordDialog';
import type { FormProps } from '../../../records/registry/definitions';
import { CollapsibleInputs } from '../../../ui/form/CollapsibleInputs';
import { FormSection, FullWidth } from '../../../ui/form/FormSection';
import { useInputValue } from '../../../ui/form/suggestions';
import { AssigneeInput, ChecklistInput, TimeInput, VendorInput } from '../shared/inputs';
import { PlaceInput } from '../shared/PlaceInput';
import { QuickChoices } from '../shared/QuickChoices';

const Input = inputFor('CreateWorkOrder');

/** Picks among the records of the form's property. */
function InProperty({ source }: { source: 'room_id' | 'ticket_id' }) {
  const id = useInputValue<string>('property_id');
  return <Input source={source} picker={{ filter: id ? { property_id: id } : {} }} />;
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
        {record ? <InProperty source="room_id" /> : <PlaceInput />}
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
        <CollapsibleInputs title="More Details" detail="Description, category and ticket">
          <Input source="description" fullWidth />
          <Input source="category" />
          <InProperty source="ticket_id" />
        </CollapsibleInputs>
      </FormSection>
    </RecordDialog>
  );
}
