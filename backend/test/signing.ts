import { processed } from './documents.js';
import { aPdf, formWith } from './sample-files.js';

/** Uploads a file under a record, and waits until it is ready or rejected. */
export async function documentOn(
  { admin },
  entity_type,
  { id },
  more: Record<string, unknown> = {},
) {
  const { name = 'Agreement.pdf', content = await aPdf(), ...fields } = more;
  const form = { entity_type, entity_id: id, document_type: 'Tenant TA', ...fields };
  return processed(admin, await admin.create('documents', formWith(name, content, form)));
}

/** Returns each signer's name, link and token. */
export async function requestSignatures({ admin }, { id }, body = {}) {
  return (await admin.create(`documents/${id}/request-signatures`, body)).signers;
}

export const sign = ({ anonymous }, { token, name }, more = {}, headers = {}) =>
  anonymous.post('signing/sign', { token, name, ...more }, headers);

export const signedCopyOf = ({ admin }, { id }) =>
  admin.download(`documents/${id}/content?copy=signed`);

/** The file that a signer's link gives. */
export async function fileFor({ url }, { token }) {
  const response = await fetch(`${url}/api/signing/file`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ token }),
  });
  return { status: response.status, content: Buffer.from(await response.arrayBuffer()) };
}
