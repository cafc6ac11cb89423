import type { Feature } from '#platform/define';
import { requestActions, requestsFeature } from './requests/index.js';
import { signersFeature } from './signers/index.js';

export { loadSigner, RequestSignatures, SignerCommand } from './requests/commands.js';
export { signerErasures } from './requests/erasure.js';
export { selectLinkHolders, SigningLinks } from './requests/links.js';
export { documentsSignedBy } from './requests/views.js';

/** Electronic signatures on PDFs. */
/**
 * A signer has a key of their own, since they need not be a contact. The last signature completes
 * the request and marks the document as signed in one commit.
 *
 * - A request first adds a page to the PDF as a trial, so that a file which cannot take its
 *   certificate is refused before anybody signs.
 * - The signed copy is a second file of the document. A job or the first reader makes it, and the
 *   first that is stored stands.
 * - Signers read pictures of the pages, so a phone needs no PDF reader.
 */
export const signing: Feature[] = [requestsFeature, requestActions, signersFeature];
