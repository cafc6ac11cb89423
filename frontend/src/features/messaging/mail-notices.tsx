import { Alert, AlertTitle, Box } from '@mui/material';
import type { ReactNode } from 'react';
import type { MailStatus } from '../../api/generated/types';

/** Says why no email can be sent, if that is so. */
export function SetupNotice({ mail, children }: { mail: MailStatus; children?: ReactNode }) {
  if (mail.is_set_up && !mail.is_demo) return null;

  return (
    <Alert severity="info" role="note">
      <AlertTitle>{mail.is_demo ? 'The demo never sends email' : 'Email is not set up'}</AlertTitle>
      {mail.is_demo ? (
        'You can still see who would get each message, and read it.'
      ) : (
        <>
          Whoever runs Roomledger sets <code>SMTP_URL</code> (the mail server),{' '}
          <code>MAIL_FROM</code> (the sender) and <code>PUBLIC_URL</code> (for links), and restarts
          it. WhatsApp works without them.
        </>
      )}
      {children && <Box sx={{ mt: 1.5 }}>{children}</Box>}
    </Alert>
  );
}

export function ProblemNotice({ mail }: { mail: MailStatus | undefined }) {
  if (!mail?.problem) return null;

  return (
    <Alert severity="warning" sx={{ overflowWrap: 'anywhere' }}>
      <AlertTitle>Emails are waiting, and will be tried again</AlertTitle>
      {mail.problem}
    </Alert>
  );
}
