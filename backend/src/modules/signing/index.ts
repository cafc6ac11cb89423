import type { Feature } from '#platform/define';
import { requestActions, requestsFeature } from './requests/index.js';
import { signersFeature } from './signers/index.js';

export { loadSigner, SignerCommand } from './requests/commands.js';
export { signerErasures } from './requests/erasure.js';
export { selectLinkHolders, SigningLinks } from './requests/links.js';
export { documentsSignedBy } from './requests/views.js';

/** Electronic signatures on PDFs. */
export const signing: Feature[] = [requestsFeature, requestActions, signersFeature];
