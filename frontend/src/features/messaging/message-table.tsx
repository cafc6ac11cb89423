import { Box } from '@mui/material';
import type { MessageChannel, MessageStatus } from '../../../../common/messages';
import { termName } from '../../../../common/terms';
import type { Message, RecordLink } from '../../api/generated/types';
import { viewFields } from '../../records/fields/view-fields';
import { findPage, mayAccess, pathToRecord } from '../../records/registry/registry';
import { Badge, type Tone } from '../../ui/Badge';
import { formatInstant } from '../../ui/format';
import { PageLink } from '../../ui/links';
import type { TableLayout } from '../../ui/table/table';
import { SecondaryText, TwoLines } from '../../ui/TwoLines';

const { column } = viewFields('messages');

export const CHANNEL_NAMES: Record<MessageChannel, string> = {
  email: 'Email',
  whatsapp: 'WhatsApp',
};

const TONES: Record<MessageStatus, Tone> = {
  queued: 'yellow',
  sent: 'green',
  failed: 'red',
  cancelled: 'grey',
  opened: 'brand',
};

export function MessageBadge({ message: { status } }: { message: Message }) {
  return <Badge tone={TONES[status]}>{termName(status)}</Badge>;
}

/** Not every reader of a message may open the record that it names. */
export function LinkIfAllowed({ to }: { to: RecordLink }) {
  if (!findPage(to.resource) || !mayAccess(to.resource, 'show')) return to.label;
  return <PageLink to={pathToRecord({ ...to, parent_id: null })}>{to.label}</PageLink>;
}

export const subjectOf = ({ subject, kind }: Message) => subject ?? termName(kind);

const timeOf = (message: Message) => formatInstant(message.sent_at ?? message.system_created_at);

const wraps = { overflowWrap: 'anywhere' };

function Reason({ message }: { message: Message }) {
  return (
    <SecondaryText>
      <Box sx={{ maxWidth: 260, ...wraps }}>{message.reason ?? message.last_error}</Box>
    </SecondaryText>
  );
}

export const MESSAGE_TABLE: TableLayout<Message> = {
  columns: [
    column('subject', {
      primary: true,
      render: (message) => (
        <Box sx={wraps}>
          <TwoLines below={`${termName(message.kind)} · ${CHANNEL_NAMES[message.channel]}`}>
            {subjectOf(message)}
          </TwoLines>
        </Box>
      ),
    }),
    {
      label: 'To',
      render: ({ recipient, address }) => <TwoLines below={address}>{recipient.label}</TwoLines>,
    },
    { label: 'About', nowrap: true, render: ({ about }) => about && <LinkIfAllowed to={about} /> },
    { label: 'When', sortBy: 'message_number', nowrap: true, render: timeOf },
    column('status', {
      render: (message) => (
        <>
          <MessageBadge message={message} />
          <Reason message={message} />
        </>
      ),
    }),
  ],
  summary: (message) => ({
    title: subjectOf(message),
    details: [message.recipient.label, CHANNEL_NAMES[message.channel], timeOf(message)],
    below: <Reason message={message} />,
    aside: <MessageBadge message={message} />,
  }),
};
