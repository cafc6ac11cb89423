import { buffer } from 'node:stream/consumers';
import { Param } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { dayInSingapore } from '#common/calendar';
import {
  ActionRoute,
  DOCUMENT_MEMORY,
  ReadRoute,
  RecordsApi,
  Submitted,
  type Submission,
} from '#platform/api';
import { SignedIn, type Caller } from '#platform/auth';
import { action, ResourceRoutes } from '#platform/define';
import { Conflict } from '#platform/errors';
import { Dispatcher, DryRun } from '#platform/eventing';
import { parseInput } from '#platform/records';
import { Database } from '#platform/storage';
import { DocumentContent, documentsResource } from '#modules/documents';
import { checkPdf, type PdfCheck } from '../pdf/check.js';
import { signerRecord } from '../records/signer.js';
import { termsChangedSinceFiling } from './changed-terms.js';
import { loadSigner, RequestSignatures, SignerCommand } from './commands.js';
import { readLinkHolder, selectLinkHolders, SigningLinks, type LinkHolder } from './links.js';
import { suggestSigners } from './suggested-signers.js';
import { DocumentSignatures, readRequests } from './views.js';

class SigningLink {
  @ApiProperty({ format: 'uuid' }) signer_id!: string;
  @ApiProperty() name!: string;
  @ApiProperty({ description: 'A path, unless `PUBLIC_URL` is set' }) link!: string;
  @ApiProperty({ description: 'For `POST /api/signing/sign`' }) token!: string;
}

class RequestedSignatures {
  @ApiProperty({ type: [SigningLink] }) signers!: SigningLink[];
}

const linksHaveEnded = () => new Conflict('The links of this signer no longer work');

/** Whoever holds a link can sign, so the Audit Log shows who made one. */
class IssueSigningLink extends SignerCommand {}

export const issueLink = action(IssueSigningLink, async (work, command) => {
  const { id } = await loadSigner(work, command);
  if (!(await readLinkHolder(work.db, id))) throw linksHaveEnded();
  return work.record(signerRecord, id, [{ type: 'SigningLinkIssued', data: {} }]).id;
});

@ResourceRoutes(documentsResource.name)
export class SignatureRequestController {
  constructor(
    private readonly api: RecordsApi,
    private readonly db: Database,
    private readonly dispatcher: Dispatcher,
    private readonly content: DocumentContent,
    private readonly links: SigningLinks,
    private readonly dryRun: DryRun,
  ) {}

  @ReadRoute(':id/signatures', DocumentSignatures, 'Who was asked to sign it, and who could be')
  async read(@Param('id') key: string, @SignedIn() by: Caller): Promise<DocumentSignatures> {
    const id = await this.api.liveId(documentsResource, key, by);
    return {
      requests: await readRequests(this.db, id),
      suggested_signers: await suggestSigners(this.db, id, dayInSingapore()),
      changed_terms: await termsChangedSinceFiling(this.dryRun.begin(), id),
    };
  }

  @ActionRoute('request-signatures', RequestSignatures, RequestedSignatures)
  async request(@Submitted() { key = '', body, context }: Submission) {
    const id = await this.api.visibleId(documentsResource, key, context.actor?.role, true);
    // Bad input is refused before the slow check.
    parseInput(RequestSignatures, body);

    const supplied = { id, check: await this.check(id) };
    const { ids } = await this.dispatcher.dispatch(RequestSignatures, body, context, supplied);
    const signers = await selectLinkHolders(this.db).where('request_id', 'in', ids).execute();
    return { signers: signers.map((signer) => this.linkFor(signer)) };
  }

  @ActionRoute('signing-link', IssueSigningLink, SigningLink)
  async issue(@Submitted() { key = '', body, context }: Submission) {
    const id = await this.api.liveId(documentsResource, key, context.actor?.role);
    const { ids } = await this.dispatcher.dispatch(IssueSigningLink, body, context, { id });
    const signer = await readLinkHolder(this.db, String(ids[0]));
    if (!signer) throw linksHaveEnded();
    return this.linkFor(signer);
  }

  private linkFor(signer: LinkHolder): SigningLink {
    return { signer_id: signer.id, name: signer.name, ...this.links.make(signer) };
  }

  private async check(id: string): Promise<PdfCheck | undefined> {
    const ready = await this.db
      .selectFrom('documents')
      .select('file_size')
      .where((eb) => eb.and({ id, file_type: 'pdf', processing_status: 'ready', erased: false }))
      .executeTakeFirst();

    return (
      ready &&
      DOCUMENT_MEMORY.run(ready.file_size, async () =>
        checkPdf(await buffer((await this.content.open(id)).content)),
      )
    );
  }
}
