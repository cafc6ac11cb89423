import { MAX_SIGNATURE_POINTS, SIGNATURE_BOX, type Strokes } from '#common/signing';
import { action } from '#platform/define';
import { Conflict, NotAuthenticated } from '#platform/errors';
import { Requires, type UnitOfWork } from '#platform/eventing';
import { declareField, Rule, Text } from '#platform/records';
import { requestRecord } from '../records/request.js';
import { signerRecord } from '../records/signer.js';
import { readLinkHolder } from '../requests/links.js';
import { endRequest, setSigningStatus, signersOf } from '../requests/progress.js';

export const deadLink = () => new NotAuthenticated('This link has expired or is no longer valid');

const { width, height } = SIGNATURE_BOX;

const isInBox = (value: unknown, index: number) =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) <= (index % 2 ? height : width);

const isStroke = (value: unknown) =>
  Array.isArray(value) && value.length > 0 && value.length % 2 === 0 && value.every(isInBox);

const Drawing = () =>
  declareField({
    label: 'Drawn signature',
    kind: 'list',
    normalise: (value) => (Array.isArray(value) && value.length === 0 ? null : value),
    rules: [
      Rule(
        (value) => Array.isArray(value) && value.every(isStroke),
        `Each stroke must be whole numbers x, y, x, y, … within ${width} by ${height}`,
      ),
      Rule(
        (value) => [value].flat(2).length <= 2 * MAX_SIGNATURE_POINTS,
        'The drawing is too detailed. Clear it and draw it again',
      ),
    ],
    schema: { type: 'array', items: { type: 'array', items: { type: 'integer' } } },
    description: `Strokes of x, y, x, y, … within ${width} by ${height}, and ${MAX_SIGNATURE_POINTS} points in all`,
  });

/** The base of a signer's command. The route that sends it has checked their link. */
@Requires('signed_in')
class SignerAnswer {
  signer_id!: string;
  network_address?: string;
}

export class SignDocument extends SignerAnswer {
  @Text('Name', { required: 'Type your full name' }) name!: string;
  @Drawing() strokes?: Strokes | null;
}

export class DeclineToSign extends SignerAnswer {
  @Text('Reason', { max: 500 }) reason?: string | null;
}

/** The link is checked again at the writer, since the request may have ended meanwhile. */
async function requestAwaiting(work: UnitOfWork, signerId: string) {
  const signer = await readLinkHolder(work.db, signerId);
  if (!signer) throw deadLink();
  if (signer.status !== 'pending') throw new Conflict(`You have already ${signer.status}`);

  await work.prefetch([signerId, signer.request_id]);
  return work.load(requestRecord, { id: signer.request_id });
}

export const signDocument = action(SignDocument, async (work, command) => {
  const { signer_id, name: signed_name, strokes = null, network_address = null } = command;
  const request = await requestAwaiting(work, signer_id);
  const { at } = work.stamp;
  work.record(signerRecord, signer_id, [
    { type: 'SignerSigned', data: { signed_name, strokes, network_address, answered_at: at } },
  ]);

  if ((await signersOf(work, request.id)).every(({ state }) => state.status === 'signed')) {
    work.record(requestRecord, request.id, [
      { type: 'SignatureRequestCompleted', data: { completed_at: at } },
    ]);
    await setSigningStatus(work, request.state.document_id, 'signed');
  }
  return signer_id;
});

export const declineToSign = action(DeclineToSign, async (work, { signer_id, reason = null }) => {
  const request = await requestAwaiting(work, signer_id);
  work.record(signerRecord, signer_id, [
    { type: 'SignerDeclined', data: { reason, answered_at: work.stamp.at } },
  ]);
  await endRequest(work, request, 'SignatureRequestDeclined');
  return signer_id;
});
