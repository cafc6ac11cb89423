import type { DocumentType } from './documents.js';

export const TEMPLATE_DOCUMENT_TYPES = [
  'Tenant TA',
  'Tenant LOI',
  'Landlord TA',
  'Landlord LOI',
  'Landlord COS',
  'Landlord Agreement',
  'Other',
] as const satisfies DocumentType[];

/** The record types from which a template makes a document. */
export const TEMPLATE_SUBJECTS = ['tenancy', 'property-lease'] as const;
export type TemplateSubject = (typeof TEMPLATE_SUBJECTS)[number];

export const TEMPLATE_LIMITS = { characters: 200_000, pages: 50, seconds: 20 };
