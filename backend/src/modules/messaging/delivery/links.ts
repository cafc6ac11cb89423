import { Inject, Injectable } from '@nestjs/common';
import type { MessageChannel, MessageKind } from '#common/messages';
import { APP_ROOT } from '#common/origin';
import { SETTINGS, type ServiceSettings } from '#platform/define';
import type { UnitOfWork } from '#platform/eventing';
import { PasswordLinks, staffRecord } from '#modules/administration';
import { PortalLinks } from '#modules/portal';
import { selectLinkHolders, SigningLinks } from '#modules/signing';
import type { LinkTarget } from '../kinds/composer.js';
import { COMPOSERS } from '../kinds/index.js';

const FORGOTTEN_PASSWORD_MS = 60 * 60 * 1000;

interface Addressed {
  kind: MessageKind;
  channel: MessageChannel;
  entity_id: string;
  recipient_id: string;
}

export interface Link {
  label: string;
  url: string;
}

/** Makes a message's link at the moment when it is sent. */
@Injectable()
export class MessageLinks {
  constructor(
    private readonly portal: PortalLinks,
    private readonly signing: SigningLinks,
    private readonly passwords: PasswordLinks,
    @Inject(SETTINGS) private readonly settings: ServiceSettings,
  ) {}

  /** A tenant who has no access gets no link, and without `PUBLIC_URL` nobody does. */
  async for(work: UnitOfWork, message: Addressed): Promise<Link | undefined> {
    const { link } = COMPOSERS[message.kind];
    if (!link || !this.settings.publicUrl) return undefined;

    const url = await this.urlOf(work, link.target(message.entity_id), message);
    return url ? { label: link.label, url } : undefined;
  }

  private async urlOf(
    work: UnitOfWork,
    target: LinkTarget,
    { channel, entity_id, recipient_id }: Addressed,
  ) {
    const { publicUrl } = this.settings;
    if (target.to === 'portal') {
      return (
        await this.portal.make(work.db, recipient_id, { ...target, isEmailed: channel === 'email' })
      )?.link;
    }
    if (target.to === 'signing') {
      const signer = await selectLinkHolders(work.db)
        .where('request.document_id', '=', entity_id)
        .where('request.status', '=', 'open')
        .where((eb) => eb(eb.fn.coalesce('contact_id', 'signers.id'), '=', recipient_id))
        .executeTakeFirst();
      return signer && this.signing.make(signer, { isEmailed: true }).link;
    }
    if (target.to === 'record') {
      const record = await work.findAny(entity_id);
      return record && `${publicUrl}${APP_ROOT}/${record.type.resource(record.state)}/${entity_id}`;
    }

    // An administrator's link and its email last equally long.
    const member = await work.load(staffRecord, { id: recipient_id });
    const storedExpiry = Date.parse(member.state.link?.expires_at ?? '') || 0;
    return (
      publicUrl +
      this.passwords.forEmail(member, Math.max(storedExpiry, Date.now() + FORGOTTEN_PASSWORD_MS))
    );
  }
}
