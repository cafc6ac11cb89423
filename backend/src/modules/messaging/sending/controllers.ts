import { applyDecorators, HttpCode, Post, type Type } from '@nestjs/common';
import { ApiResponse } from '@nestjs/swagger';
import { Accepts, RecordsApi, Submitted, type Submission } from '#platform/api';
import { ResourceRoutes, type Feature } from '#platform/define';
import { DryRun } from '#platform/eventing';
import { parseInput } from '#platform/records';
import { emailText, whatsAppText } from '../delivery/email-body.js';
import { MessageLinks } from '../delivery/links.js';
import { SENDABLE } from '../kinds/index.js';
import { compose, readOperator } from '../wording/compose.js';
import {
  DraftMessage,
  MessageDraft,
  MessagePlan,
  PreviewMessages,
  QueuedInvoices,
  QueuedMessages,
  SendInvoices,
  SendMessages,
} from './requests.js';
import { messages, MessageView } from './resource.js';
import { checkContent } from './selection.js';
import { queueMessages, Sender } from './sender.js';
import { findDraft, OpenInWhatsApp, openInWhatsApp } from './whatsapp.js';

export const PostRoute = (path: string, request: Type<object>, view: Type<object>, status = 200) =>
  applyDecorators(
    Post(path),
    HttpCode(status),
    Accepts(request),
    ApiResponse({ status, type: view }),
  );

@ResourceRoutes('messages')
class SendingController {
  constructor(
    private readonly api: RecordsApi,
    private readonly sender: Sender,
    private readonly dryRun: DryRun,
    private readonly links: MessageLinks,
  ) {}

  @PostRoute('preview', PreviewMessages, MessagePlan)
  preview(@Submitted() { body, context }: Submission): Promise<MessagePlan> {
    return this.sender.preview(parseInput(PreviewMessages, body), context);
  }

  @PostRoute('send', SendMessages, QueuedMessages)
  send(@Submitted() { body, context }: Submission): Promise<QueuedMessages> {
    return this.sender.send(parseInput(SendMessages, body), context);
  }

  /** The draft of an email is only for reading, so it has no working link. */
  @PostRoute('draft', DraftMessage, MessageDraft)
  async draft(@Submitted() { body, context }: Submission): Promise<MessageDraft> {
    const request = parseInput(DraftMessage, body);
    checkContent(request, context.actor?.role);
    const { kind, channel, entity_id } = request;
    const work = this.dryRun.begin();
    const draft = await findDraft(work, request);

    const { id: recipient_id, name } = draft.recipient;
    const isEmail = channel === 'email';
    const content = await compose(work, kind, draft);
    const link = isEmail ? undefined : await this.links.for(work, { ...request, recipient_id });
    const document = isEmail
      ? await SENDABLE[kind].attachment?.(work, entity_id, recipient_id)
      : undefined;
    return {
      ...{ recipient_id, name, address: draft.address, subject: content.subject },
      text: (isEmail ? emailText : whatsAppText)({
        ...content,
        link,
        operator: await readOperator(work),
      }),
      attachment: document?.fileName ?? null,
      warning: draft.hold ?? (draft.address ? draft.reason : undefined) ?? null,
    };
  }

  @PostRoute('opened', OpenInWhatsApp, MessageView, 201)
  opened(@Submitted() submission: Submission) {
    return this.api.submit(messages, OpenInWhatsApp, submission);
  }
}

@ResourceRoutes('invoices')
class InvoiceSendingController {
  constructor(private readonly sender: Sender) {}

  @PostRoute('send', SendInvoices, QueuedInvoices)
  async send(@Submitted() { body, context }: Submission): Promise<QueuedInvoices> {
    const { month, invoice_ids: ids, again } = parseInput(SendInvoices, body);
    const { skipped, ...batch } = await this.sender.send(
      { kind: 'invoice', month, ids, again },
      context,
    );
    return {
      ...batch,
      skipped: skipped.map(({ entity_id, reason }) => ({
        invoice_id: entity_id,
        reason: reason ?? '',
      })),
    };
  }
}

export const sendingFeature: Feature = {
  controllers: [SendingController, InvoiceSendingController],
  providers: [Sender, queueMessages.handler, openInWhatsApp.handler],
};
