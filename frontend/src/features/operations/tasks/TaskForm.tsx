import { dayInSingapore } from '../../../../../common/calendar';
import { readSession } from '../../../api/session/stored-session';
import { inputFor } from '../../../records/form/FieldInput';
import { CreateDialog, EditDialog } from '../../../records/form/RecordDialog';
import type { FormProps } from '../../../records/registry/definitions';
import { AssigneeInput } from '../shared/inputs';

const Input = inputFor('CreateTask');

export default function TaskForm({ record, ...props }: FormProps<'tasks'>) {
  const blank = { due_date: dayInSingapore(), assignee_id: readSession()?.user.id };
  const inputs = (
    <>
      <Input source="title" autoFocus />
      <AssigneeInput />
      <Input source="due_date" />
      <Input source="description" />
    </>
  );

  return record ? (
    <EditDialog narrow resource="tasks" record={record} initialValues={record}>
      {inputs}
    </EditDialog>
  ) : (
    <CreateDialog narrow {...props} initialValues={blank}>
      {inputs}
    </CreateDialog>
  );
}
