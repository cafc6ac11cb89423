import { inputFor } from '../../../records/form/FieldInput';
import { EditDialog } from '../../../records/form/RecordDialog';
import type { RecordProps } from '../../../records/registry/definitions';
import { FormSection } from '../../../ui/form/FormSection';
import { RoomInputs } from './RoomInputs';

const Input = inputFor('CorrectRoom');

export default function RoomEdit(props: RecordProps<'rooms'>) {
  return (
    <EditDialog {...props} initialValues={props.record}>
      <FormSection title="Room Details">
        <RoomInputs />
      </FormSection>
      <FormSection title="Maintenance">
        <Input source="maintenance_last_turnover_date" />
        <Input source="maintenance_last_cleaning_date" />
        <Input source="maintenance_last_inspection_date" />
      </FormSection>
    </EditDialog>
  );
}
