import { Typography } from '@mui/material';
import type { Settings, Ticket } from '../../api/generated/types';
import { useJson } from '../../api/reads';
import { useMailStatus } from '../messaging/mail-status';

export type SharedRecord = { id: string } & Partial<Pick<Ticket, 'tenancy' | 'visible_to_tenant'>>;

function EmailNote() {
  const { data: settings } = useJson<Settings>('settings');
  return settings && !settings.mute_ticket_updates && ' It is emailed to them too.';
}

/** Says where a comment that is visible to the tenant goes. */
export function SharingHint({ record }: { record: SharedRecord }) {
  const mail = useMailStatus();
  const isShown = Boolean(record.tenancy && record.visible_to_tenant);

  return (
    <Typography role="note" variant="body2" color={isShown ? 'textSecondary' : 'warning'}>
      {isShown
        ? 'The tenant will see this comment in their portal.'
        : 'No tenant sees this until the ticket has a tenancy and is visible to its tenant.'}
      {isShown && mail?.is_set_up && <EmailNote />}
    </Typography>
  );
}
