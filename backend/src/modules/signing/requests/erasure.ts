import { counted } from '#common/terms';
import { action, ExtensionPoint } from '#platform/define';
import { Conflict } from '#platform/errors';
import { Requires, type ErasureRule, type UnitOfWork } from '#platform/eventing';
import { erasureScopeOf, mentions, planDocumentErasure } from '#modules/documents';
import { requestRecord } from '../records/request.js';
import { signerRecord } from '../records/signer.js';
import { loadSigner, SignerCommand } from './commands.js';
import { endRequest } from './progress.js';

/** Clears what a higher module has sealed under a signer's key. */
export const signerErasures = new ExtensionPoint<
  (work: UnitOfWork, signerId: string) => Promise<void>
>();

/** The signed copy shows the signer, so it goes too. A request that is still open cannot be completed. */
async function eraseSigner(work: UnitOfWork, id: string): Promise<void> {
  const { request_id } = (await work.load(signerRecord, { id })).state;
  const request = await work.load(requestRecord, { id: request_id });
  const { status, copy_status } = request.state;

  if (status === 'open') await endRequest(work, request, 'SignatureRequestWithdrawn');
  if (status === 'completed' && copy_status !== 'erased')
    work.record(requestRecord, request_id, [{ type: 'SignedCopyRemoved', data: {} }]);
  for (const erase of signerErasures.parts) await erase(work, id);
  work.record(signerRecord, id, [{ type: 'SignerErased', data: {} }]);
}

/** The signers who are the contact or name them, and those of a document whose file is erased. */
async function signersToErase(work: UnitOfWork, contactId: string) {
  const { identifiers, uniqueIdentifiers, own, places } = await erasureScopeOf(work, contactId);
  const removed = (await planDocumentErasure(work, contactId))
    .filter(({ outcome }) => outcome === 'removed')
    .map(({ document }) => document.id);
  const signers = await work.db
    .selectFrom('signers')
    .innerJoin('signature_requests as request', 'request.id', 'request_id')
    .innerJoin('documents', 'documents.id', 'signers.document_id')
    .innerJoin('document_links as link', 'link.document_id', 'documents.id')
    .select(['signers.id', 'signers.document_id', 'contact_id', 'name', 'reason', 'entity_id'])
    .select(['request.status', 'copy_status', 'documents.display_id'])
    .where('relationship_type', '=', 'primary')
    .where('signers.erased', '=', false)
    .orderBy('signers.number')
    .execute();

  return signers.filter(({ contact_id, document_id, entity_id, name, reason }) => {
    if (contact_id === contactId || removed.includes(document_id)) return true;

    const names = own.has(entity_id) || places.has(entity_id) ? identifiers : uniqueIdentifiers;
    return mentions(reason ?? '', names) || (!contact_id && mentions(name, names));
  });
}

export const signingErasureRule: ErasureRule = {
  async effects(work, { id }) {
    const signers = await signersToErase(work, id);
    const lines = signers.flatMap(({ status, copy_status, display_id }) => {
      if (status === 'open') return `The open request for signatures on ${display_id}`;
      if (status !== 'completed' || copy_status === 'erased') return [];
      return `The signed copy of ${display_id}, with everybody's signatures. Download it first if you must keep it`;
    });
    const own = `Their name, signature and network address as ${counted(signers.length, 'signer')}`;
    return { goes: signers.length > 0 ? [own, ...new Set(lines)] : [] };
  },

  async onErase(work, person) {
    for (const { id } of await signersToErase(work, person.id)) await eraseSigner(work, id);
  },
};

@Requires('administer')
export class EraseSigner extends SignerCommand {}

/** For somebody who is no contact, and so has no page on which to be erased. */
export const eraseNamedSigner = action(EraseSigner, async (work, command) => {
  const { id, state } = await loadSigner(work, command);
  if (state.erased) throw new Conflict('The signer has already been erased');
  if (state.contact_id) throw new Conflict('The signer is a contact. Erase the contact');

  await eraseSigner(work, id);
  return command.id;
});
