import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { MESSAGE_CHANNELS, MESSAGE_KINDS } from '#common/messages';
import {
  byColumn,
  choiceFilter,
  idFilter,
  OptionalText,
  RecordLink,
  RecordView,
  selectLink,
} from '#platform/api';
import { defineResource, selectSubject } from '#platform/define';
import { reportingViewOf, type NotificationRule } from '#platform/records';
import { accountFilter } from '#modules/billing';
import { MessageFields, messageRecord } from '../records/message.js';

class MessageRecipient extends RecordLink {
  static select = (idColumn: string) =>
    sql`coalesce(${selectLink('contacts', idColumn)}, ${selectLink('staff', idColumn)}, ${selectLink('signers', idColumn)})`;
}

export class MessageView extends RecordView(MessageFields) {
  @ApiProperty({ example: 'MSG-000001' }) message_number!: string;
  @ApiProperty() recipient!: MessageRecipient;
  @ApiProperty({ type: RecordLink, nullable: true, title: 'About' }) about!: RecordLink | null;
  @ApiProperty({
    type: String,
    format: 'date-time',
    nullable: true,
    description: 'When the mail server accepted it',
  })
  sent_at!: string | null;
  @OptionalText('Why the last try at a queued message did not work') last_error!: string | null;
  @ApiProperty({ description: 'Its recipient has been erased, and its text with them' })
  erased!: boolean;
}

/** Its label is the display id, since not every reader of a message may see the record. */
const about = () => sql<RecordLink | null>`(
  select json_build_object('resource', resource, 'id', id, 'display_id', display_id, 'label', display_id)
  from ${selectSubject('message', 'messages')} as subject where system_deleted_at is null)`;

const lastError = sql<string | null>`(
  select last_error from delivery_attempts where message_id = messages.id and messages.status = 'queued')`;

/** A wrong password fails every message of a batch, and twenty of them say that well enough. */
const messageFailed: NotificationRule = {
  kind: 'message_failed',
  type: messageRecord,
  reason: sql`concat_ws(': ', address, reason)`,
  occurrence: sql`version`,
  importance: () => sql`45`,
  where: () => sql`id in (
    select id from messages where status = 'failed' and kind <> 'test' and not erased order by number desc limit 20)`,
  message: () => 'An email could not be sent',
};

export const messages = defineResource(messageRecord, {
  view: MessageView,
  displayIdField: 'message_number',
  select: (query) =>
    query.select(['sent_at', 'erased', about().as('about'), lastError.as('last_error')]),
  sorts: { kind: byColumn('kind'), status: byColumn('status') },
  filters: {
    kind: choiceFilter('kind', MESSAGE_KINDS),
    channel: choiceFilter('channel', MESSAGE_CHANNELS),
    recipient_id: idFilter('recipient_id'),
    entity_id: idFilter('entity_id'),
    invoice_id: idFilter('entity_id'),
    tenant_id: idFilter('recipient_id'),
    account_id: accountFilter,
    batch_id: idFilter('batch_id'),
  },
  alsoMatches: (pattern) => [
    sql`recipient_id in (select id from contacts where search like ${pattern})`,
    sql`entity_id in (select id from invoices where search like ${pattern})`,
  ],
  notifications: [messageFailed],
  reporting: [
    reportingViewOf(messageRecord, 'What was sent to whom, without the addresses and the text'),
  ],
});
