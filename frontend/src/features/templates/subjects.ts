import type { Template } from '../../api/generated/types';

/** The resources whose records a template is filled in from. */
export const SUBJECTS = {
  tenancies: { type: 'tenancy', noun: 'tenancy' },
  'property-leases': { type: 'property-lease', noun: 'lease' },
} as const;

export type SubjectResource = keyof typeof SUBJECTS;

export function describeMadeFor({ made_for }: Template): string {
  if (!made_for) return 'Tenancies and leases';
  return made_for === 'tenancy' ? 'Tenancies' : 'Property leases';
}

export const NOT_LEGAL_ADVICE =
  'The starters are examples, not legal advice. Adapt one, and have a lawyer read it before you rely on it.';
