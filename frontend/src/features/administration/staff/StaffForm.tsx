import { useWatch } from 'react-hook-form';
import type { Role } from '../../../../../common/options';
import { postJson } from '../../../api/data-provider';
import type { StaffWithLink } from '../../../api/generated/types';
import { useSendOnce } from '../../../api/send-once';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { EditDialog } from '../../../records/form/RecordDialog';
import type { FormProps } from '../../../records/registry/definitions';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { LinkDialog } from './LinkDialog';

const Input = inputFor('InviteStaff');

const ROLE_HINTS: Partial<Record<string, string>> = {
  admin: 'Everything, including staff accounts, settings and the audit log',
  staff: 'All daily work, but no administration',
  operations: 'Does all daily work but money, and sees no bank details or financial reports',
  field: 'Sees and completes only their own work orders and tasks',
  viewer: 'Reading only, with ID and bank account numbers masked',
} satisfies Record<Role, string>;

function StaffInputs() {
  const role = useWatch<{ role: string }>({ name: 'role' });

  return (
    <>
      <Input source="name" autoFocus />
      <Input source="email" hint="They sign in with it" />
      <Input source="role" hint={ROLE_HINTS[role]} />
    </>
  );
}

function StaffInvite() {
  const openDialog = useOpenDialog();
  const send = useSendOnce((body, key) => postJson<StaffWithLink>('staff/invitations', body, key));

  return (
    <FormDialog
      narrow
      title="Add Colleague"
      submitLabel="Create Link"
      pendingLabel="Creating..."
      failureMessage="Failed to add the colleague"
      initialValues={{ name: '', email: '', role: 'staff' }}
      save={send}
      successMessage="Colleague added successfully!"
      onSaved={(member) => openDialog(<LinkDialog member={member} />)}
    >
      <StaffInputs />
    </FormDialog>
  );
}

export default function StaffForm({ record, ...props }: FormProps<'staff'>) {
  if (!record) return <StaffInvite />;
  return (
    <EditDialog
      {...props}
      narrow
      title="Edit Account"
      failureMessage="Failed to update the account"
      successMessage="Account updated successfully!"
      record={record}
      initialValues={record}
    >
      <StaffInputs />
    </EditDialog>
  );
}
