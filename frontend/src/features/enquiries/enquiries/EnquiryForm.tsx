import { inputFor } from '../../../records/form/FieldInput';
import { CreateDialog, EditDialog } from '../../../records/form/RecordDialog';
import type { FormProps } from '../../../records/registry/definitions';
import { FormSection } from '../../../ui/form/FormSection';
import { AssigneeInput } from '../../operations/shared/inputs';

const Input = inputFor('CreateEnquiry');

export default function EnquiryForm({ record, ...props }: FormProps<'enquiries'>) {
  const inputs = (
    <>
      <FormSection title="Who Is Asking">
        <Input source="name" autoFocus={!record} />
        <Input source="partner_name" hint="The name of somebody who moves in with them" />
        <Input source="phone" variant="tel" />
        <Input source="email" />
        <Input source="source" required />
        <AssigneeInput needs="write" />
      </FormSection>
      <FormSection title="What They Want">
        <Input source="move_in_date" />
        <Input source="move_out_date" />
        <Input source="budget" hint="A month" />
        <Input source="room_id" />
        <Input source="notes" fullWidth />
      </FormSection>
    </>
  );

  return record ? (
    <EditDialog {...props} record={record} initialValues={record}>
      {inputs}
    </EditDialog>
  ) : (
    <CreateDialog {...props} initialValues={{ source: 'WhatsApp' }} opensRecord>
      {inputs}
    </CreateDialog>
  );
}
