import { Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { capitalise } from '../../../../../common/terms';
import { postJson, putJson } from '../../../api/data-provider';
import type { User } from '../../../api/generated/types';
import { ApiError } from '../../../api/request';
import { readSession, storeSession, useSession } from '../../../api/session/stored-session';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { CardNote, DetailCard } from '../../../ui/cards/DetailCard';
import { Fact, FactsCard } from '../../../ui/cards/Facts';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { PasswordInput } from '../../../ui/form/PasswordInput';
import { PageHeader } from '../../../ui/PageHeader';
import { TwoFactorCard } from '../two-factor/TwoFactorCard';

const Input = inputFor('ChangeOwnName');

function NameEdit({ name }: { name: string }) {
  function finish(user: User) {
    const session = readSession();
    if (session) storeSession({ ...session, user });
  }

  return (
    <FormDialog
      narrow
      title="Edit Name"
      failureMessage="Failed to update your name"
      initialValues={{ name }}
      save={(values) => putJson<User>('auth/user', values)}
      successMessage="Name updated successfully!"
      onSaved={finish}
    >
      <Input source="name" autoFocus />
    </FormDialog>
  );
}

const BLANK = { current_password: '', password: '', repeated: '' };

function changePassword({ repeated, ...passwords }: typeof BLANK) {
  if (passwords.password && repeated !== passwords.password) {
    throw new ApiError('', 400, { repeated: 'The two passwords are not the same' });
  }
  return postJson('auth/password', passwords);
}

function PasswordEdit() {
  return (
    <FormDialog
      narrow
      title="Change Password"
      submitLabel="Change Password"
      failureMessage="Failed to change your password"
      initialValues={BLANK}
      save={changePassword}
      successMessage="Password changed successfully!"
    >
      <PasswordInput source="current_password" label="Current Password" />
      <PasswordInput source="password" label="New Password" hint="At least 8 characters" />
      <PasswordInput source="repeated" label="Repeat New Password" />
    </FormDialog>
  );
}

export default function UserSettingsPage() {
  const user = useSession()?.user;
  const openDialog = useOpenDialog();
  if (!user) return null;

  const opener = (label: string, dialog: ReactNode) => (
    <Button size="small" variant="outlined" color="inherit" onClick={() => openDialog(dialog)}>
      {label}
    </Button>
  );

  return (
    <>
      <PageHeader title="User Settings" />
      <Box sx={{ display: 'grid', gap: 2.5, maxWidth: 880 }}>
        <FactsCard title="Profile" action={opener('Edit Name', <NameEdit name={user.name} />)}>
          <Fact label="Name" value={user.name} />
          <Fact label="Role" value={capitalise(user.role)} />
          <Fact label="Email" value={user.email} wide />
        </FactsCard>
        <DetailCard title="Password" action={opener('Change Password', <PasswordEdit />)}>
          <CardNote>
            Changing your password signs you out everywhere else. You stay signed in here.
          </CardNote>
        </DetailCard>
        <TwoFactorCard />
      </Box>
    </>
  );
}
