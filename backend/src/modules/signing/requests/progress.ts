import type { SigningStatus } from '#common/documents';
import type { UnitOfWork } from '#platform/eventing';
import { idsOf } from '#platform/records';
import { documentRecord } from '#modules/documents';
import { requestRecord, type LoadedRequest } from '../records/request.js';
import { signerRecord } from '../records/signer.js';

/* The steps that the decisions about a request share. */

export const hasExpired = ({ state }: LoadedRequest, now: string) => state.expires_at <= now;

/** The document's open or completed request, with what this command has done to it. */
export async function standingRequestOf(work: UnitOfWork, documentId: string) {
  const row = await work.db
    .selectFrom('signature_requests')
    .select('id')
    .where('document_id', '=', documentId)
    .where('status', 'in', ['open', 'completed'])
    .executeTakeFirst();
  const request = row && (await work.find(requestRecord, row.id));
  return request && ['open', 'completed'].includes(request.state.status) ? request : undefined;
}

export async function signersOf(work: UnitOfWork, requestId: string) {
  const rows = work.db.selectFrom('signers').select('id').where('request_id', '=', requestId);
  return work.findAll(signerRecord, idsOf(await rows.orderBy('number').execute()));
}

/** A document that is no agreement has no status to set. */
export async function setSigningStatus(work: UnitOfWork, id: string, status: SigningStatus) {
  const current = (await work.find(documentRecord, id))?.state.signing_status;
  if (current === status || current === 'not_applicable') return;
  work.record(documentRecord, id, [
    { type: 'SigningStatusChanged', data: { signing_status: status } },
  ]);
}

/** Ends an open request without its signatures, and makes the document a draft again. */
export async function endRequest(
  work: UnitOfWork,
  { id, state: { document_id } }: LoadedRequest,
  type: 'SignatureRequestWithdrawn' | 'SignatureRequestDeclined',
): Promise<void> {
  work.record(requestRecord, id, [{ type, data: {} }]);

  const document = await work.find(documentRecord, document_id);
  if (document?.state.signing_status === 'pending_signature')
    await setSigningStatus(work, document_id, 'draft');
}
