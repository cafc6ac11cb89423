import { Injectable } from '@nestjs/common';
import { Mutex } from 'async-mutex';
import { DryRun } from '#platform/eventing';
import type { Tables } from '#platform/storage';
import { Printer } from '#modules/printing';
import { COMPOSERS } from '../kinds/index.js';
import type { Outcome } from '../records/message.js';
import { compose, readOperator, textToKeep } from '../wording/compose.js';
import { emailHtml, emailText } from './email-body.js';
import { MessageLinks } from './links.js';

const withoutSending = (type: 'MessageCancelled' | 'MessageFailed', reason: string) => ({
  outcome: { type, data: { reason } } satisfies Outcome,
});

/** Makes the email of a queued message, from the records as they are now. */
@Injectable()
export class Emails {
  /** A batch takes one of the pool's threads, and leaves the other to people who are waiting. */
  private readonly printing = new Mutex();

  constructor(
    private readonly dryRun: DryRun,
    private readonly links: MessageLinks,
    private readonly printer: Printer,
  ) {}

  /** Returns an outcome in place of an email that should not go after all. */
  async prepare(message: Tables['messages']) {
    const { kind, entity_id, recipient_id } = message;
    const composer = COMPOSERS[kind];
    const work = this.dryRun.begin();

    const drafts = await composer.draft(work, [entity_id], message);
    const draft = drafts.find(({ recipient }) => recipient?.id === recipient_id);
    if (!draft?.recipient) {
      const reason = drafts.find(({ recipient }) => !recipient)?.obstacle;
      return withoutSending('MessageCancelled', reason ?? 'It is no longer for this person');
    }
    const {
      obstacle = draft.hold,
      recipient: { name, email: address },
    } = draft;
    if (obstacle) return withoutSending('MessageCancelled', obstacle);
    if (!address) return withoutSending('MessageFailed', 'They have no email address');

    const content = composer.isFixed
      ? { subject: message.subject ?? '', body: message.body ?? '', details: [] }
      : await compose(work, kind, draft);
    const operator = await readOperator(work);
    const letter = { ...content, operator, link: await this.links.for(work, message) };
    const document = await composer.attachment?.(work, entity_id, recipient_id);
    const attachment = document && {
      filename: document.fileName,
      content: await this.printing.runExclusive(() => this.printer.render(document)),
    };

    return {
      operatorName: operator.name,
      kept: { address, ...textToKeep(kind, content) },
      email: {
        to: { name, address },
        subject: content.subject,
        text: emailText(letter),
        html: emailHtml(letter),
        attachments: attachment ? [attachment] : [],
      },
    };
  }
}
