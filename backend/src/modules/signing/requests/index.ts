import { sql } from 'kysely';
import { defineActions, type Feature } from '#platform/define';
import { documentsResource, signatureSources, SignedCopies } from '#modules/documents';
import { requestRecord, SIGNED_COPY_BUCKET } from '../records/request.js';
import { signerRecord } from '../records/signer.js';
import { followTerms } from './changed-terms.js';
import {
  requestSignatures,
  RequestSignatures,
  withdrawSignatures,
  WithdrawSignatureRequest,
} from './commands.js';
import { issueLink, SignatureRequestController } from './controller.js';
import { followDocument } from './document-changes.js';
import { eraseNamedSigner, EraseSigner, signingErasureRule } from './erasure.js';
import { SigningLinks } from './links.js';
import { notifications } from './notifications.js';
import { fileSignedCopy, SignedCopyJob } from './signed-copies.js';
import { selectProgress } from './views.js';

export const requestActions = defineActions(documentsResource, 'SignatureActionsController', {
  withdrawSignatures,
  eraseSigner: eraseNamedSigner,
});

/** What staff do, and what follows by itself. */
export const requestsFeature: Feature = {
  records: [requestRecord, signerRecord],
  controllers: [SignatureRequestController],
  providers: [
    requestSignatures.handler,
    issueLink.handler,
    fileSignedCopy.handler,
    SigningLinks,
    { provide: SignedCopies, useExisting: SignedCopyJob },
  ],
  jobs: [SignedCopyJob],
  changeHandlers: [followDocument, ...followTerms],
  erasureRules: [signingErasureRule],
  notifications,
  buckets: [
    {
      name: SIGNED_COPY_BUCKET,
      needed: sql<{ name: string }>`
        select id || '.pdf' as name from signature_requests where copy_status = 'ready'`,
    },
  ],
  extensions: [
    signatureSources.extend({
      selectProgress,
      recordsOf: (id) => sql`
        select id from signature_requests where document_id = ${id}
        union all select id from signers where document_id = ${id}`,
    }),
  ],
  commandWording: [
    { command: RequestSignatures, mainEvent: 'SignaturesRequested' },
    { command: WithdrawSignatureRequest, mainEvent: 'SignatureRequestWithdrawn' },
    { command: EraseSigner, mainEvent: 'SignerErased' },
  ],
};
