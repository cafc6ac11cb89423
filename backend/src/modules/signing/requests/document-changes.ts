import { Conflict } from '#platform/errors';
import type { ChangeHandler } from '#platform/eventing';
import { documentRecord, type Document } from '#modules/documents';
import { endRequest, setSigningStatus, standingRequestOf } from './progress.js';

function refuse(field: keyof Document, message: string): never {
  throw new Conflict(message, { [field]: message });
}

/** Keeps edits, reverts and deletions of a document from contradicting its request. */
export const followDocument: ChangeHandler<Document> = {
  type: documentRecord,

  async onChange(work, { id, state, deleted }, before) {
    const request = before && (await standingRequestOf(work, id));
    if (!request) return;

    const status = state.signing_status;
    const hasNewType = state.document_type !== before.state.document_type;

    if (request.state.status === 'completed') {
      if (status !== 'draft' && status !== 'pending_signature') return;
      // It was signed as a type that has no status, and has now become an agreement.
      if (hasNewType && before.state.signing_status === 'not_applicable')
        return setSigningStatus(work, id, 'signed');
      refuse('signing_status', 'The document was signed electronically, which cannot be undone');
    }

    if (hasNewType)
      refuse('document_type', 'Withdraw the request for signatures before you change the type');
    if (status === 'signed')
      refuse('signing_status', 'Withdraw the request for signatures before you mark it as signed');
    if (deleted || status === 'draft' || status === 'cancelled') {
      await endRequest(work, request, 'SignatureRequestWithdrawn');
      work.warn('The request for signatures was withdrawn, so its links no longer work');
    }
  },
};
