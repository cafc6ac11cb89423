import { useWatch } from 'react-hook-form';
import { type Role, ROLES } from '../../../common/options';
import { postJson } from '../api/data-provider';
import type { StaffMember, StaffWithLink } from '../api/records';
import { useSendOnce } from '../api/send-once';
import { useUpdateRecord, useWriteSucceeded } from '../api/writes';
import { toChoices } from '../shared/choices';
import { FormDialog } from '../shared/form/FormDialog';
import { OneOf, Text } from '../shared/form/inputs';
import { Stacked } from '../shared/form/Stacked';

const WHAT_IT_ALLOWS: Partial<Record<string, string>> = {
  admin: 'Everything, including staff accounts, settings and the audit log',
  staff: 'All daily work, but no administration',
  viewer: 'Reading only, with ID and bank account numbers masked',
} satisfies Record<Role, string>;

function StaffInputs() {
  const role = useWatch<{ role: string }>({ name: 'role' });

  return (
    <Stacked>
      <Text source="name" label="Name" required autoFocus />
      <Text source="email" label="Email" type="email" required hint="They sign in with it" />
      <OneOf
        source="role"
        label="Role"
        required
        choices={toChoices(ROLES)}
        hint={WHAT_IT_ALLOWS[role]}
      />
    </Stacked>
  );
}

interface StaffInviteProps {
  onLink: (member: StaffWithLink) => void;
  onClose: () => void;
}

export function StaffInvite({ onLink, onClose }: StaffInviteProps) {
  const succeeded = useWriteSucceeded();
  const send = useSendOnce((body, key) => postJson<StaffWithLink>('staff/invitations', body, key));

  function finish(member: StaffWithLink) {
    onLink(member);
    succeeded('Colleague added successfully!', member);
  }

  return (
    <FormDialog
      narrow
      title="Add Colleague"
      submitLabel="Create Link"
      pendingLabel="Creating..."
      failureMessage="Failed to add the colleague"
      initialValues={{ name: '', email: '', role: 'staff' }}
      save={send}
      onSaved={finish}
      onClose={onClose}
    >
      <StaffInputs />
    </FormDialog>
  );
}

export function StaffEdit({ member, onClose }: { member: StaffMember; onClose: () => void }) {
  const succeeded = useWriteSucceeded();
  const update = useUpdateRecord('staff', member);

  return (
    <FormDialog
      narrow
      title="Edit Account"
      submitLabel="Save Changes"
      pendingLabel="Saving..."
      failureMessage="Failed to update the account"
      initialValues={member}
      save={update}
      onSaved={(saved) => succeeded('Account updated successfully!', saved)}
      onClose={onClose}
    >
      <StaffInputs />
    </FormDialog>
  );
}
