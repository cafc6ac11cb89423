import { sql } from 'kysely';
import {
  MESSAGE_CHANNELS,
  MESSAGE_KINDS,
  MESSAGE_STATUSES,
  STAFF_MESSAGE_KINDS,
  type MessageChannel,
  type MessageKind,
  type MessageStatus,
} from '#common/messages';
import { termName } from '#common/terms';
import { defineRecord, type RowOf } from '#platform/define';
import {
  Choice,
  Notes,
  Reference,
  Status,
  storedValues,
  Text,
  Uuid,
  type Numbered,
} from '#platform/records';
import { tenancyRecord } from '#modules/leasing';
import { propertyRecord } from '#modules/portfolio';

export class MessageFields {
  @Choice('Kind', MESSAGE_KINDS, { required: true }) kind!: MessageKind;
  @Choice('Channel', MESSAGE_CHANNELS, { required: true }) channel!: MessageChannel;
  @Status(MESSAGE_STATUSES) status!: MessageStatus;
  @Uuid('Recipient', { required: true, fixed: true, description: 'A contact or a member of staff' })
  recipient_id!: string;
  @Text('To', { description: 'An email address or a phone number' }) address?: string | null;
  @Text('Subject') subject?: string | null;
  @Notes('Text', { description: 'Without its link, which would let a reader sign in' }) body?:
    string | null;
  @Text('Reason', { description: 'Why it failed or was cancelled' }) reason?: string | null;
  @Text('Entity type', { required: true, fixed: true }) entity_type!: string;
  @Uuid('Entity', { required: true, fixed: true, description: 'The record that it is about' })
  entity_id!: string;
  @Reference('Tenancy', tenancyRecord, { fixed: true }) tenancy_id?: string | null;
  @Reference('Property', propertyRecord, { fixed: true }) property_id?: string | null;
  @Uuid('Batch', { fixed: true, description: 'Shared by the messages of one request' }) batch_id?:
    string | null;
}

export interface Message extends MessageFields, Numbered {
  /** When the mail server accepted it. */
  sent_at?: string;
  erased?: true;
}

export type NewMessage = Omit<MessageFields, 'status'>;
export type MessageText = Pick<Message, 'address' | 'subject' | 'body' | 'reason'>;

export type Outcome =
  | { type: 'MessageSent'; data: MessageText & { sent_at: string } }
  | { type: 'MessageFailed' | 'MessageCancelled'; data: MessageText };

type MessageEvent =
  | Outcome
  | { type: 'MessageQueued' | 'WhatsAppMessageOpened'; data: NewMessage & Numbered }
  | { type: 'MessageRetried' | 'MessageTextErased'; data: Record<string, never> };

const NO_TEXT = { address: null, subject: null, body: null, reason: null };

function evolve(message: Message, { type, data }: MessageEvent): Message {
  if (type === 'MessageTextErased') return { ...message, ...NO_TEXT, erased: true };

  const isFreshStart = type === 'MessageRetried' || type === 'MessageSent';
  return { ...message, ...data, ...(isFreshStart && { reason: null }) };
}

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    messages: RowOf<MessageFields> & { sent_at: string | null; erased: boolean };
  }
}

/** One email or WhatsApp message to one person, under whose key its text is sealed. */
export const messageRecord = defineRecord({
  name: 'message',
  table: 'messages',
  displayPrefix: 'MSG',
  displayDigits: 6,
  fields: MessageFields,
  events: {
    MessageQueued: [],
    MessageSent: [],
    MessageFailed: [],
    MessageRetried: [],
    MessageCancelled: [],
    MessageTextErased: [],
    WhatsAppMessageOpened: [],
  },
  evolve,
  workflow: {
    initial: 'queued',
    transitions: {
      retry: { from: ['failed'], to: 'queued', event: 'MessageRetried' },
      cancel: { from: ['queued', 'failed'], to: 'cancelled', event: 'MessageCancelled' },
      // A message that is cancelled while the server is accepting it has gone all the same.
      send: { from: ['queued', 'cancelled'], to: 'sent', event: 'MessageSent', internal: true },
      fail: { from: ['queued'], to: 'failed', event: 'MessageFailed', internal: true },
      open: { from: [], to: 'opened', event: 'WhatsAppMessageOpened', internal: true },
    },
  },
  personal: {
    clear: [
      ...['number', 'kind', 'channel', 'status', 'recipient_id', 'entity_type', 'entity_id'],
      ...['tenancy_id', 'property_id', 'batch_id', 'sent_at'],
    ],
    owner: ({ state }) => state.recipient_id,
  },
  restricted: [
    {
      rows: sql`kind in (${sql.join(STAFF_MESSAGE_KINDS.map((kind) => sql.lit(kind)))})`,
      to: 'administer',
    },
    { rows: sql`kind = 'remittance_advice'`, to: 'read_finances' },
  ],
  row: (message) => ({
    ...storedValues(MessageFields, message),
    sent_at: message.sent_at ?? null,
    erased: message.erased ?? false,
  }),
  label: ({ subject, kind }) => subject ?? termName(kind),
  // The subjects are numerous and nearly identical. A search finds the recipient and the record instead.
  searchable: ({ kind, subject, address }) => [address, kind === 'notice' ? subject : null],
  minorRows: sql`true`,
  wording: {
    byDisplayId: true,
    isIncidental: true,
    events: {
      MessageFailed: 'could not send',
      MessageTextErased: 'erased the text of',
      WhatsAppMessageOpened: 'opened WhatsApp for',
    },
  },
});
