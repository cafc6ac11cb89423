import { Typography } from '@mui/material';
import type { StaffWithLink } from '../../../api/generated/types';
import { SecretDialog } from '../../../ui/dialogs/SecretDialog';
import { formatInstant } from '../../../ui/format';
import { useMailStatus } from '../../messaging/mail-status';

export function LinkDialog({ member }: { member: StaffWithLink }) {
  const { name, link, link_expires_at } = member;
  const mail = useMailStatus();
  return (
    <SecretDialog
      title="One-Time Link"
      secret={link && location.origin + link}
      lostMessage={`The link was lost on its way here. Choose New Link for ${name} in the list.`}
    >
      <Typography>
        Send this link to {name}, and to nobody else. It lets them choose a password, once
        {link_expires_at && `, until ${formatInstant(link_expires_at)}`}.
      </Typography>
      {mail?.is_set_up && <Typography>A link is also being emailed to {member.email}.</Typography>}
    </SecretDialog>
  );
}
