import { inputFor } from '../../../records/form/FieldInput';
import { CreateDialog, EditDialog } from '../../../records/form/RecordDialog';
import type { FormProps } from '../../../records/registry/definitions';
import { AssigneeInput } from '../shared/inputs';

const Input = inputFor('CreateInspection');

export default function InspectionForm({ record, resource, defaults }: FormProps<'inspections'>) {
  const shared = (
    <>
      <Input
        source="date"
        hint={record ? undefined : 'Unless given, the day of the move, or today if that is past'}
      />
      <AssigneeInput />
      <Input source="notes" />
    </>
  );

  if (record) {
    return (
      <EditDialog narrow resource={resource} record={record} initialValues={record}>
        {shared}
      </EditDialog>
    );
  }
  return (
    <CreateDialog narrow opensRecord resource={resource} defaults={defaults} initialValues={{}}>
      {!defaults?.tenancy_id && <Input source="tenancy_id" />}
      <Input source="kind" />
      {shared}
    </CreateDialog>
  );
}
