import { action, defineActions, type Feature } from '#platform/define';
import { Conflict } from '#platform/errors';
import { documentsResource } from '#modules/documents';
import { loadSigner, SignerCommand, signerErasures } from '#modules/signing';
import { Mailer } from './delivery/mailer.js';
import { eraseMessagesTo } from './erasure.js';
import { signatureRequest } from './kinds/signing.js';
import { queueEmails } from './sending/queue.js';
import { messages } from './sending/resource.js';

class EmailSigningLink extends SignerCommand {}

const emailSigningLink = action(
  EmailSigningLink,
  async (work, command, mailer) => {
    mailer.requireSettings();
    const { id, state } = await loadSigner(work, command);
    const drafts = await signatureRequest.draft(work, [command.id], {});
    const draft = drafts.find(({ recipient }) => recipient?.id === (state.contact_id ?? id));

    if (!draft) throw new Conflict('The links of this signer no longer work');
    if (draft.obstacle) throw new Conflict(draft.obstacle);
    if (!draft.recipient?.email) throw new Conflict('They have no email address');
    return queueEmails(work, 'signature_request', [draft]);
  },
  { inject: [Mailer], answer: messages, status: 201 },
);

export const signingLinksFeature: Feature = {
  ...defineActions(documentsResource, 'SigningEmailController', { emailSigningLink }),
  extensions: [signerErasures.extend(eraseMessagesTo)],
};
