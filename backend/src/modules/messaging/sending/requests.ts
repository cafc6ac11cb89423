import { ApiProperty } from '@nestjs/swagger';
import {
  MESSAGE_CHANNELS,
  SENDABLE_KINDS,
  type MessageChannel,
  type SendableKind,
} from '#common/messages';
import type { Month } from '#common/months';
import { OptionalId, OptionalText } from '#platform/api';
import { Requires } from '#platform/eventing';
import { CalendarMonth, Choice, Flag, Notes, Text, Uuid, UuidList } from '#platform/records';

const MAX_IDS = 1000;

const SendAgain = () => Flag('Send again', { description: 'Also to those who have had it' });
const InvoiceMonth = () =>
  CalendarMonth('Month', { description: 'All the invoices that count in it' });

@Requires('write')
export class MessageContent {
  @Choice('Kind', SENDABLE_KINDS, { required: true }) kind!: SendableKind;
  @Text('Subject', { description: 'Of a notice' }) subject?: string | null;
  @Notes('Text', { description: 'Of a notice' }) body?: string | null;
}

export class SendMessages extends MessageContent {
  @UuidList('Records', {
    max: MAX_IDS,
    description:
      'Invoices, receipts, tenancies, payment batches or properties, by the kind. Without any, reminders are for all arrears',
  })
  ids?: string[] | null;
  @InvoiceMonth() month?: Month | null;
  @Uuid('Rent run', { description: 'All the invoices that it issued' }) run_id?: string | null;
  @Flag('Unpaid only', { description: 'Leaves out the invoices with nothing left to pay' })
  unpaid_only?: boolean | null;
  @SendAgain() again?: boolean | null;
}

export class PreviewMessages extends SendMessages {
  @Choice('Channel', MESSAGE_CHANNELS, { default: 'email' }) channel!: MessageChannel;
}

@Requires('post')
export class SendInvoices {
  @InvoiceMonth() month?: Month | null;
  @UuidList('Invoices', { max: MAX_IDS }) invoice_ids?: string[] | null;
  @SendAgain() again?: boolean | null;
}

export class DraftMessage extends MessageContent {
  @Choice('Channel', MESSAGE_CHANNELS, { default: 'whatsapp' }) channel!: MessageChannel;
  @Uuid('Record', { required: true }) entity_id!: string;
  @Uuid('Recipient', { description: 'Needed where a record has several' }) recipient_id?:
    string | null;
}

export class PlannedMessage {
  @ApiProperty({ format: 'uuid' }) entity_id!: string;
  @ApiProperty({ example: 'INV-000001' }) reference!: string;
  @OptionalId() recipient_id!: string | null;
  @OptionalText() name!: string | null;
  @OptionalText('An email address or a phone number') address!: string | null;
  @OptionalText() place!: string | null;
  @ApiProperty({
    type: Number,
    nullable: true,
    description: 'What it asks for or confirms, in SGD',
  })
  amount!: number | null;
  @OptionalText('Why it is left out') reason!: string | null;
  @ApiProperty({ description: 'It is left out only for having gone before' }) is_repeat!: boolean;
}

export class MessagePlan {
  @ApiProperty({ type: [PlannedMessage] }) recipients!: PlannedMessage[];
  @ApiProperty({ type: [PlannedMessage] }) skipped!: PlannedMessage[];
}

class QueuedBatch {
  @ApiProperty({ format: 'uuid', description: 'For `/api/mail/batches/:id`' }) batch_id!: string;
  @ApiProperty({ type: 'integer' }) queued!: number;
}

export class QueuedMessages extends QueuedBatch {
  @ApiProperty({ type: [PlannedMessage] }) skipped!: PlannedMessage[];
}

class SkippedInvoice {
  @ApiProperty({ format: 'uuid' }) invoice_id!: string;
  @ApiProperty() reason!: string;
}

export class QueuedInvoices extends QueuedBatch {
  @ApiProperty({ type: [SkippedInvoice] }) skipped!: SkippedInvoice[];
}

export class MessageDraft {
  @ApiProperty({ format: 'uuid' }) recipient_id!: string;
  @ApiProperty() name!: string;
  @OptionalText() address!: string | null;
  @ApiProperty() subject!: string;
  @ApiProperty({ description: "For WhatsApp, with the tenant's own link" }) text!: string;
  @OptionalText("The attached PDF's name") attachment!: string | null;
  @OptionalText('Why it should wait, or that it has gone before') warning!: string | null;
}
