import { DAY_MS } from '#common/calendar';
import { MAX_SIGNERS, MAX_SIGNING_DAYS, SIGNING_DAYS } from '#common/signing';
import { action, RecordCommand } from '#platform/define';
import { Conflict, InvalidInput, NotFound } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { Email, Integer, NestedList, Text, Uuid } from '#platform/records';
import { documentRecord } from '#modules/documents';
import { contactRecord } from '#modules/people';
import type { PdfCheck } from '../pdf/check.js';
import { requestRecord } from '../records/request.js';
import { signerRecord } from '../records/signer.js';
import { endRequest, hasExpired, setSigningStatus, standingRequestOf } from './progress.js';
import { suggestSigners } from './suggested-signers.js';

class ChosenSigner {
  @Uuid('Contact') contact_id?: string | null;
  @Text('Name', { required: true, unless: 'contact_id', description: 'If they are no contact' })
  name?: string | null;
  @Email('Email', { description: 'If they are no contact' }) email?: string | null;
}

export class RequestSignatures extends RecordCommand {
  @NestedList('Signers', ChosenSigner, {
    description: `At most ${MAX_SIGNERS}. By default every tenant of its tenancy, or its landlords or its contact`,
  })
  signers?: ChosenSigner[] | null;

  @Integer('Days to sign', {
    min: 1,
    max: MAX_SIGNING_DAYS,
    description: `${SIGNING_DAYS} by default`,
  })
  days?: number | null;

  /** The check is slow, so it is made beforehand. A file that is no ready PDF has none. */
  check?: PdfCheck;
}

/** Returns the number of its pages. */
async function checkCanBeSigned(work: UnitOfWork, { id, check }: RequestSignatures) {
  if ((await work.find(documentRecord, id))?.state.erased)
    throw new Conflict('The file has been erased, so it cannot be signed');

  const { file_type, processing_status, signing_status } = (await work.load(documentRecord, { id }))
    .state;
  if (file_type !== 'pdf')
    throw new Conflict('Only a PDF can be signed. Save the file as a PDF, and upload that');
  if (processing_status === 'rejected')
    throw new Conflict('The file was rejected, so it cannot be signed');
  if (!check) throw new Conflict('The file is still being checked. Try again in a moment');
  if (['signed', 'expired', 'cancelled'].includes(signing_status))
    throw new Conflict(`The document is ${signing_status}, so signatures cannot be requested`);
  if ('problem' in check) throw new Conflict(check.problem);
  return check.page_count;
}

/** A request that has expired gives way to the new one. */
async function makeWay(work: UnitOfWork, documentId: string): Promise<void> {
  const earlier = await standingRequestOf(work, documentId);
  if (!earlier) return;
  if (earlier.state.status === 'completed') throw new Conflict('The document is already signed');
  if (!hasExpired(earlier, work.stamp.at))
    throw new Conflict('Signatures have already been requested. Withdraw that request first');

  work.record(requestRecord, earlier.id, [{ type: 'SignatureRequestWithdrawn', data: {} }]);
}

async function chosenSigners(work: UnitOfWork, { id, signers }: RequestSignatures) {
  const chosen: ChosenSigner[] =
    signers ?? (await suggestSigners(work.db, id, work.today)).filter((one) => one.is_default);
  const contactIds = chosen.flatMap(({ contact_id }) => contact_id ?? []);

  if (chosen.length === 0) throw new InvalidInput({ signers: 'Choose who is to sign' });
  if (chosen.length > MAX_SIGNERS)
    throw new InvalidInput({ signers: `A document can have at most ${MAX_SIGNERS} signers` });
  if (new Set(contactIds).size < contactIds.length)
    throw new InvalidInput({ signers: 'Somebody is listed twice' });
  return chosen;
}

async function detailsOf(work: UnitOfWork, signer: ChosenSigner, field: string) {
  const { contact_id, name, email = null } = signer;
  if (!contact_id) return { contact_id: null, name: name ?? '', email };

  const { state } = await work.referenced(contactRecord, field, contact_id);
  if (state.erased) throw new InvalidInput({ [field]: 'The contact has been erased' });
  return { contact_id, name: contactRecord.label(state), email: null };
}

export const requestSignatures = action(RequestSignatures, async (work, command) => {
  const { id: document_id, days } = command;
  const page_count = await checkCanBeSigned(work, command);
  await makeWay(work, document_id);

  const expiry = new Date(Date.parse(work.stamp.at) + (days ?? SIGNING_DAYS) * DAY_MS);
  const { id: request_id } = await work.create(requestRecord, {
    type: 'SignaturesRequested',
    data: { document_id, page_count, expires_at: expiry.toISOString() },
  });
  for (const [index, signer] of (await chosenSigners(work, command)).entries()) {
    const details = await detailsOf(work, signer, `signers.${index}.contact_id`);
    const data = { request_id, document_id, ...details };
    await work.create(signerRecord, { type: 'SignerAdded', data });
  }
  await setSigningStatus(work, document_id, 'pending_signature');
  return request_id;
});

export class WithdrawSignatureRequest extends RecordCommand {}

export const withdrawSignatures = action(WithdrawSignatureRequest, async (work, { id }) => {
  await work.load(documentRecord, { id });
  const request = await standingRequestOf(work, id);
  if (request?.state.status !== 'open')
    throw new Conflict('The document has no open request for signatures');

  await endRequest(work, request, 'SignatureRequestWithdrawn');
  return id;
});

/** The base of a command about one signer of a document. */
export class SignerCommand extends RecordCommand {
  @Uuid('Signer', { required: true }) signer_id!: string;
}

export async function loadSigner(work: UnitOfWork, { id, signer_id }: SignerCommand) {
  const signer = await work.find(signerRecord, signer_id);
  if (signer?.state.document_id !== id) throw new NotFound('Signer not found');
  return signer;
}
