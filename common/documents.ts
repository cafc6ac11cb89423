/** Documents of these types have a signing status, and are listed under Agreements. */
export const AGREEMENT_TYPES = [
  'Landlord LOI',
  'Landlord COS',
  'Landlord TA',
  'Landlord Agreement',
  'Tenant LOI',
  'Tenant TA',
  'ID Document',
] as const;

export const DOCUMENT_TYPES = [
  ...AGREEMENT_TYPES,
  'Invoice',
  'Photo',
  'Stamp Certificate',
  'Inspection Report',
  'Other',
] as const;
export type DocumentType = (typeof DOCUMENT_TYPES)[number];

export const isAgreement = (type: string) => AGREEMENT_TYPES.some((one) => one === type);

export const AGREEMENT_STATUSES = [
  'draft',
  'pending_signature',
  'signed',
  'expired',
  'cancelled',
] as const;

/** `signing_status` is never null, so a document that is not an agreement has `not_applicable`. */
export const SIGNING_STATUSES = [...AGREEMENT_STATUSES, 'not_applicable'] as const;
export type SigningStatus = (typeof SIGNING_STATUSES)[number];

export const PHOTO_STAGES = ['before', 'after'] as const;
export type PhotoStage = (typeof PHOTO_STAGES)[number];

export const PROCESSING_STATUSES = ['pending', 'ready', 'rejected'] as const;
export type ProcessingStatus = (typeof PROCESSING_STATUSES)[number];
