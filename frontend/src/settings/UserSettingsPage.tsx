import { Box, Button } from '@mui/material';
import { useState } from 'react';
import { capitalise } from '../../../common/terms';
import { useSession } from '../session/stored-session';
import { CardNote, DetailCard } from '../shared/detail/DetailCard';
import { Fact, Facts } from '../shared/detail/Facts';
import { PageHeader } from '../shared/PageHeader';
import { NameEdit } from './NameEdit';
import { PasswordEdit } from './PasswordEdit';

export default function UserSettingsPage() {
  const user = useSession()?.user;
  const [editing, setEditing] = useState<'name' | 'password'>();
  const close = () => setEditing(undefined);
  if (!user) return null;

  const opener = (what: typeof editing, label: string) => (
    <Button size="small" variant="outlined" color="inherit" onClick={() => setEditing(what)}>
      {label}
    </Button>
  );

  return (
    <>
      <PageHeader title="User Settings" />
      <Box sx={{ display: 'grid', gap: 2.5, maxWidth: 880 }}>
        <DetailCard title="Profile" action={opener('name', 'Edit Name')}>
          <Facts>
            <Fact label="Name" value={user.name} />
            <Fact label="Role" value={capitalise(user.role)} />
            <Fact label="Email" value={user.email} wide />
          </Facts>
        </DetailCard>
        <DetailCard title="Password" action={opener('password', 'Change Password')}>
          <CardNote>
            Changing your password signs you out everywhere else. You stay signed in here.
          </CardNote>
        </DetailCard>
      </Box>
      {editing === 'name' && <NameEdit name={user.name} onClose={close} />}
      {editing === 'password' && <PasswordEdit onClose={close} />}
    </>
  );
}
