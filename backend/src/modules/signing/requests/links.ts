import { Inject, Injectable } from '@nestjs/common';
import { SIGNING_ROOT } from '#common/signing';
import { LinkTokens } from '#platform/auth';
import { SETTINGS, type ServiceSettings } from '#platform/define';
import type { Db } from '#platform/storage';
import { hasLinks, selectSigners, SIGNED_COPY_MS } from './views.js';

/** The signers whose links work now: to sign, to fetch the signed copy, or to see that they declined. */
export const selectLinkHolders = (db: Db) =>
  selectSigners(db)
    .innerJoin('signature_requests as request', 'request.id', 'request_id')
    .innerJoin('documents', 'documents.id', 'request.document_id')
    .select(['request.document_id', 'document_type', 'documents.display_id as document_number'])
    .select(['request_id', 'request.status as request_status', 'expires_at', 'page_count'])
    .where('signers.erased', '=', false)
    .where('contacts.system_deleted_at', 'is', null)
    .where('documents.system_deleted_at', 'is', null)
    .where('signing_status', '!=', 'cancelled')
    .where((eb) => eb.or([hasLinks(), eb('signers.status', '=', 'declined')]));

export const readLinkHolder = (db: Db, signerId: string) =>
  selectLinkHolders(db).where('signers.id', '=', signerId).executeTakeFirst();

export type LinkHolder = NonNullable<Awaited<ReturnType<typeof readLinkHolder>>>;

/** An emailed link also ends when the address is corrected: it may have been a stranger's. */
const termsOf = ({ email }: LinkHolder, isEmailed: boolean) => [
  'signing',
  isEmailed ? email?.toLowerCase() : false,
];

/** No link is stored. All that are made for one signer are as good as each other, and sign once between them. */
@Injectable()
export class SigningLinks {
  constructor(
    private readonly tokens: LinkTokens,
    @Inject(SETTINGS) private readonly settings: ServiceSettings,
  ) {}

  /** Without `PUBLIC_URL`, the link is a path. */
  make(signer: LinkHolder, { isEmailed = false } = {}) {
    const lastUse = Date.parse(signer.expires_at) + SIGNED_COPY_MS;
    const token = this.tokens.sign(signer.id, lastUse, termsOf(signer, isEmailed));
    // A browser never sends a URL's fragment to a server.
    return { link: `${this.settings.publicUrl ?? ''}${SIGNING_ROOT}#${token}`, token };
  }

  async holderOf(db: Db, token: string): Promise<LinkHolder | undefined> {
    const link = this.tokens.read(token);
    const signer = link && (await readLinkHolder(db, link.id));
    if (!link || !signer) return undefined;

    const isValid = [false, true].some((isEmailed) => link.isSignedFor(termsOf(signer, isEmailed)));
    return isValid ? signer : undefined;
  }
}
