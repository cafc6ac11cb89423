import MoreHoriz from '@mui/icons-material/MoreHoriz';
import { IconButton, MenuItem } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Staff, StaffWithLink } from '../../../api/generated/types';
import { useSession } from '../../../api/session/stored-session';
import { CommandDialog } from '../../../records/commands/CommandDialog';
import { DeleteDialog } from '../../../records/detail/DeleteButton';
import { editDialog } from '../../../records/form/form-buttons';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { DropdownMenu, useDropdownMenu } from '../../../ui/DropdownMenu';
import { pathToHistory } from '../../../ui/paths';
import { LinkDialog } from './LinkDialog';

type StaffAction = 'reset' | 'relink' | 'resetTwoFactor' | 'deactivate' | 'reactivate' | 'delete';

function StaffActionDialog({ action, member }: { action: StaffAction; member: Staff }) {
  const { id, name } = member;
  const openDialog = useOpenDialog();
  const onLink = (linked: StaffWithLink) => openDialog(<LinkDialog member={linked} />);

  switch (action) {
    case 'reset':
      return (
        <CommandDialog
          path={`staff/${id}/reset-password`}
          title="Reset Password?"
          confirmLabel="Reset Password"
          successMessage="Password reset successfully"
          onDone={onLink}
        >
          {name} is signed out everywhere, and their password stops working. You get a link with
          which they choose a new one.
          {member.has_two_factor && ' Their two-factor sign-in stays on.'}
        </CommandDialog>
      );
    case 'relink':
      return (
        <CommandDialog
          path={`staff/${id}/reset-password`}
          title="Make a New Link?"
          confirmLabel="New Link"
          color="primary"
          successMessage="Link created successfully"
          onDone={onLink}
        >
          Any link that {name} already has stops working.
        </CommandDialog>
      );
    case 'resetTwoFactor':
      return (
        <CommandDialog
          path={`staff/${id}/reset-two-factor`}
          title="Reset Two-Factor Sign-In?"
          confirmLabel="Reset Two-Factor"
          successMessage="Two-factor sign-in reset successfully"
        >
          {name} is signed out everywhere, and their app and recovery codes stop working. Their
          password alone then signs them in, so make sure that it is they who asked.
        </CommandDialog>
      );
    case 'deactivate':
      return (
        <CommandDialog
          path={`staff/${id}/deactivate`}
          title="Deactivate Account?"
          confirmLabel="Deactivate"
          successMessage="Account deactivated successfully"
        >
          {name} is signed out everywhere, and cannot sign in until you reactivate them. Their work
          keeps their name.
        </CommandDialog>
      );
    case 'reactivate':
      return (
        <CommandDialog
          path={`staff/${id}/reactivate`}
          title="Reactivate Account?"
          confirmLabel="Reactivate"
          color="primary"
          successMessage="Account reactivated successfully"
        >
          {name} can sign in again with the password that they had. If they had none, make them a
          new link.
        </CommandDialog>
      );
    case 'delete':
      return (
        <DeleteDialog
          resource="staff"
          record={member}
          title="Delete Account?"
          explanation={`${name} is signed out everywhere and leaves this list, and their email is free for another account.`}
          successMessage="Account deleted successfully"
          staysOnPage
        />
      );
  }
}

const LABELS: Record<StaffAction, string> = {
  reset: 'Reset Password',
  relink: 'New Link',
  resetTwoFactor: 'Reset Two-Factor',
  deactivate: 'Deactivate',
  reactivate: 'Reactivate',
  delete: 'Delete',
};

const BY_STATUS: Record<Staff['status'], StaffAction[]> = {
  active: ['reset', 'resetTwoFactor', 'deactivate', 'delete'],
  pending: ['relink', 'resetTwoFactor', 'deactivate', 'delete'],
  deactivated: ['reactivate', 'resetTwoFactor', 'delete'],
};

export function StaffMenu({ member }: { member: Staff }) {
  const openDialog = useOpenDialog();
  const menu = useDropdownMenu();
  // Any action but Edit would sign the user out on the spot, before they could even read a link.
  const isSelf = useSession()?.user.id === member.id;
  const applies = (action: StaffAction) => action !== 'resetTwoFactor' || member.has_two_factor;
  const actions = isSelf ? [] : BY_STATUS[member.status].filter(applies);

  function open(dialog: ReactNode) {
    menu.close();
    openDialog(dialog);
  }

  return (
    <>
      <IconButton
        size="small"
        aria-label={`Actions for ${member.name}`}
        {...menu.opener}
        sx={{ my: -0.5 }}
      >
        <MoreHoriz fontSize="small" />
      </IconButton>
      <DropdownMenu menu={menu}>
        <MenuItem onClick={() => open(editDialog('staff', member))}>Edit</MenuItem>
        {actions.map((action) => (
          <MenuItem
            key={action}
            onClick={() => open(<StaffActionDialog action={action} member={member} />)}
          >
            {LABELS[action]}
          </MenuItem>
        ))}
        <MenuItem component={Link} to={pathToHistory('staff', member.id)} onClick={menu.close}>
          History
        </MenuItem>
      </DropdownMenu>
    </>
  );
}
