import ArrowBack from '@mui/icons-material/ArrowBack';
import { Alert, Button, Typography } from '@mui/material';
import type { UseMutationResult } from '@tanstack/react-query';
import { useState } from 'react';
import type { SendableKind } from '../../../../../common/messages';
import { counted } from '../../../../../common/terms';
import type { PlannedMessage, QueuedMessages, SendMessages } from '../../../api/generated/types';
import { messageOf } from '../../../api/request';
import { SetupNotice } from '../mail-notices';
import { useMailStatus } from '../mail-status';
import { EmailPreview } from './EmailPreview';
import { LeftOut, PlannedTable } from './plan-parts';
import { type ChannelStepProps, Step } from './Step';

const AMOUNT_LABELS: Partial<Record<SendableKind, string>> = {
  invoice: 'To Pay',
  reminder: 'To Pay',
  receipt: 'Received',
  remittance_advice: 'Amount',
};

interface EmailStepProps extends ChannelStepProps {
  send: UseMutationResult<QueuedMessages, Error, SendMessages>;
}

export function EmailStep({ request, plan, only, exit, warn, send }: EmailStepProps) {
  const mail = useMailStatus();
  const [reading, setReading] = useState<PlannedMessage>();
  const isRepeat = only?.is_repeat ?? false;
  const count = isRepeat ? 1 : plan.recipients.length;
  const oneLabel = isRepeat ? 'Send Again' : 'Send Email';
  const label = only || count === 0 ? oneLabel : `Send ${counted(count, 'Email')}`;

  const sendButton = mail?.is_set_up && !mail.is_demo && (
    <Button
      variant="contained"
      disabled={count === 0 || send.isPending}
      // The second click of a double click can come before the button is disabled.
      onClick={({ detail }) =>
        detail < 2 && send.mutate(isRepeat ? { ...request, again: true } : request)
      }
    >
      {send.isPending ? 'Sending...' : label}
    </Button>
  );
  const notice = send.error ? (
    <Alert severity="error">{messageOf(send.error)}</Alert>
  ) : (
    mail && <SetupNotice mail={mail} />
  );

  if (only) {
    return (
      <Step exit={exit} notice={notice} actions={sendButton}>
        {warn(only.reason)}
        <EmailPreview request={request} planned={only} />
      </Step>
    );
  }
  return (
    <Step exit={exit} notice={notice} actions={sendButton}>
      {reading && (
        <>
          <Button
            autoFocus
            size="small"
            startIcon={<ArrowBack />}
            onClick={() => setReading(undefined)}
            sx={{ justifySelf: 'start', my: -1 }}
          >
            All Recipients
          </Button>
          <EmailPreview request={request} planned={reading} />
        </>
      )}
      {/* Hidden, not removed, so that the table keeps its page. */}
      <div style={{ display: reading ? 'none' : 'contents' }}>
        {request.kind === 'notice' && plan.recipients[0] && !reading && (
          <EmailPreview request={request} planned={plan.recipients[0]} />
        )}
        <LeftOut skipped={plan.skipped} />
        <Typography role="status" sx={{ fontWeight: 600 }}>
          {count > 0 ? `${counted(count, 'email')} to send` : 'There is nothing to email.'}
        </Typography>
        {count > 0 && (
          <PlannedTable
            label="Recipients"
            rows={plan.recipients}
            amountLabel={AMOUNT_LABELS[request.kind]}
            onRead={setReading}
          />
        )}
      </div>
    </Step>
  );
}
