import type { DocumentType } from './documents.js';

export const SIGNING_ROOT = '/sign';

/** How long signers have, unless staff choose otherwise. */
export const SIGNING_DAYS = 14;
export const MAX_SIGNING_DAYS = 90;

/** How long after the last signature a link still gives the signed copy. */
export const SIGNED_COPY_DAYS = 30;

export const MAX_SIGNERS = 10;
export const MAX_PAGES_TO_SIGN = 100;

/** A drawn signature is a list of strokes, each `[x, y, x, y, …]` in whole numbers within this box. */
export const SIGNATURE_BOX = { width: 600, height: 240 };
export const MAX_SIGNATURE_POINTS = 3000;
export type Strokes = number[][];

/** `expired` is never stored: it is an open request whose time has passed. */
export const REQUEST_STATUSES = ['open', 'completed', 'declined', 'withdrawn', 'expired'] as const;
export type RequestStatus = (typeof REQUEST_STATUSES)[number];

export const SIGNER_STATUSES = ['pending', 'signed', 'declined'] as const;
export type SignerStatus = (typeof SIGNER_STATUSES)[number];

const PUBLIC_TITLES: Partial<Record<DocumentType, string>> = {
  'Tenant TA': 'Tenancy agreement',
  'Landlord TA': 'Tenancy agreement',
  'Tenant LOI': 'Letter of intent',
  'Landlord LOI': 'Letter of intent',
  'Landlord Agreement': 'Agreement',
  'Inspection Report': 'Inspection report',
};

/** What outsiders call a document. Its own title is the office's, and may be a note to a colleague. */
export const publicTitleOf = (type: DocumentType) => PUBLIC_TITLES[type] ?? 'Document';

/** The strokes as an SVG path. Each begins with a line to its first point, so that a dot shows too. */
export const pathOf = (strokes: Strokes) =>
  strokes.map((stroke) => `M ${stroke.slice(0, 2).join(' ')} L ${stroke.join(' ')}`).join(' ');
