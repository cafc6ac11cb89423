import { Alert, AlertTitle, Typography } from '@mui/material';
import type { Message } from '../../api/generated/types';
import { DetailPage } from '../../records/detail/DetailPage';
import { RecordActions } from '../../records/detail/RecordActions';
import { viewFields } from '../../records/fields/view-fields';
import type { RecordProps } from '../../records/registry/definitions';
import { CardNote, DetailCard } from '../../ui/cards/DetailCard';
import { Fact, FactsCard } from '../../ui/cards/Facts';
import { CHANNEL_NAMES, LinkIfAllowed, MessageBadge, subjectOf } from './message-table';

const { Field } = viewFields('messages');

function Outcome({ message: { status, reason, last_error } }: { message: Message }) {
  if (status === 'opened') {
    return (
      <Alert severity="info" role="note">
        This message was opened in WhatsApp. Only the chat shows whether it was then sent.
      </Alert>
    );
  }
  if (!(reason ?? last_error)) return null;

  return (
    <Alert severity={status === 'failed' ? 'error' : 'warning'} sx={{ overflowWrap: 'anywhere' }}>
      <AlertTitle>
        {status === 'queued' ? 'This email will be tried again' : 'This email was not sent'}
      </AlertTitle>
      {reason ?? last_error}
    </Alert>
  );
}

function whyNoText({ erased, status }: Message): string {
  if (erased) return "The text was erased with its recipient's details.";
  return status === 'queued'
    ? 'The text is written when the email is sent, so that its figures are up to date.'
    : 'No text was kept.';
}

export default function MessageDetail(props: RecordProps<'messages'>) {
  const message = props.record;
  const { recipient, about, body, channel } = message;
  const workflow = {
    retry: {
      description: 'The email is queued again, for the address that its recipient has now.',
      successMessage: `${message.message_number} queued again`,
    },
    cancel: { label: 'Cancel Email', description: 'The email will not be sent.' },
  };

  return (
    <DetailPage
      title={subjectOf(message)}
      subtitle={`${message.message_number} · To ${recipient.label}`}
      badge={<MessageBadge message={message} />}
      actions={<RecordActions {...props} workflow={workflow} />}
      aside={
        <FactsCard title="Message Details">
          <Fact label="Recipient" value={<LinkIfAllowed to={recipient} />} wide />
          <Fact label={CHANNEL_NAMES[channel]} value={message.address} wide />
          <Field record={message} source="kind" />
          <Fact label="About" value={about && <LinkIfAllowed to={about} />} />
          <Field
            record={message}
            source="system_created_at"
            label={channel === 'email' ? 'Queued' : 'Opened'}
            wide
          />
          {message.sent_at && <Field record={message} source="sent_at" label="Sent" wide />}
        </FactsCard>
      }
    >
      <Outcome message={message} />
      <DetailCard title="Text">
        {body ? (
          <Typography sx={{ whiteSpace: 'pre-wrap' }}>{body}</Typography>
        ) : (
          <CardNote>{whyNoText(message)}</CardNote>
        )}
      </DetailCard>
    </DetailPage>
  );
}
