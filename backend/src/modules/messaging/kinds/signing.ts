import { dayInSingapore, formatDay } from '#common/calendar';
import { publicTitleOf } from '#common/signing';
import { documentRecord } from '#modules/documents';
import { selectLinkHolders } from '#modules/signing';
import type { Composer } from './composer.js';

export const signatureRequest: Composer = {
  label: 'Request to sign',
  subject: 'Please sign: {{ document.name }}',
  body: 'Hi {{ recipient.name }},\n\n{{ operator.name }} has a document for you to read and sign. The link is yours alone, so please do not pass it on.',
  fields: { 'document.name': 'Tenancy agreement' },
  link: { label: 'Read and sign', target: () => ({ to: 'signing' }) },

  async draft({ db }, ids) {
    const signers = await selectLinkHolders(db)
      .where('request.document_id', 'in', ids)
      .where('request.status', '=', 'open')
      .execute();

    return signers.map(({ id, contact_id, name, email, status, ...signer }) => ({
      entity_type: documentRecord.name,
      entity_id: signer.document_id,
      reference: signer.document_number,
      // Somebody who is no contact has a key as a signer, under which their messages are sealed.
      recipient: { id: contact_id ?? id, name, email },
      values: { 'document.name': publicTitleOf(signer.document_type) },
      details: [['Sign by', formatDay(dayInSingapore(new Date(signer.expires_at)))]],
      obstacle: status === 'pending' ? undefined : 'They have already signed',
    }));
  },
};
