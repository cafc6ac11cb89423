import { sha256 } from '../../../test/releases/backups/kept-backups.js';
import { requestSignatures, signedCopyOf } from '../../../test/signing.js';

export default async function signDocuments({ admin, anonymous, uploads, records: { tenancy } }) {
  const upload = (name) => uploads.uploadAndWait('tenancy', tenancy, 'Tenant TA', name);
  const ask = (document, body?) => requestSignatures({ admin }, document, body);
  const guarantor = { signers: [{ name: 'Gil Guarantor', email: 'guarantor@example.com' }] };

  const agreement = await upload('Agreement to sign.pdf');
  await ask(agreement);
  await admin.create(`documents/${agreement.id}/withdraw-signatures`);
  const [{ token }] = await ask(agreement, guarantor);
  await anonymous.create('signing/decline', { token, reason: 'The dates are wrong' });

  for (const { signer_id, name } of await ask(agreement)) {
    const link = await admin.create(`documents/${agreement.id}/signing-link`, { signer_id });
    const strokes = [[20, 200, 300, 40, 580, 180]];
    await anonymous.create('signing/sign', { token: link.token, name, strokes });
  }
  const copy = await signedCopyOf({ admin }, agreement);
  uploads.checksums[`documents/${agreement.id}/content?copy=signed`] = sha256(copy.content);

  const guarantee = await upload('Guarantee.pdf');
  const [signer] = await ask(guarantee, guarantor);
  await anonymous.create('signing/sign', signer);
  await admin.create(`documents/${guarantee.id}/erase-signer`, signer);
}
