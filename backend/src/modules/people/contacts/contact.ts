import { isDay } from '#common/calendar';
import { ERASED_NAME } from '#common/erasure';
import type { CONTACT_TYPES, TENANT_TYPES } from '#common/options';
import { InvalidInput } from '#platform/errors';
import type { Numbered, OneOf } from '#platform/records';
import type { ContactFields, ScreenedContactFields } from './fields.js';

export type ContactType = OneOf<typeof CONTACT_TYPES>;

/** The resource and the noun for each type of contact. */
export const CONTACT_KINDS: Record<ContactType, { resource: string; noun: string }> = {
  Landlord: { resource: 'landlords', noun: 'landlord' },
  Tenant: { resource: 'tenants', noun: 'tenant' },
  'Property Agent': { resource: 'agents', noun: 'agent' },
  Vendor: { resource: 'vendors', noun: 'vendor' },
  Other: { resource: 'others', noun: 'contact' },
};

export interface Contact extends ScreenedContactFields, Numbered {
  contact_type: ContactType;
  erased?: true;
}

export type ContactEvent =
  | { type: 'ContactCreated'; data: Contact }
  | { type: 'ContactCorrected'; data: Partial<ScreenedContactFields> }
  | { type: 'ContactErased'; data: { erased: true } };

const ERASED_NAME_FIELDS = { contact_first_name: ERASED_NAME };

export function evolve(contact: Contact, event: ContactEvent): Contact {
  // Once the contact's key is erased, even the first event is read without a name.
  if (event.type !== 'ContactErased') return { ...ERASED_NAME_FIELDS, ...contact, ...event.data };

  const { number, contact_type } = contact;
  return { number, contact_type, ...ERASED_NAME_FIELDS, system_status: 'inactive', ...event.data };
}

export function fullName(contact: ContactFields): string {
  return [contact.contact_first_name, contact.contact_last_name].filter(Boolean).join(' ');
}

/** Individual, Corporate, Student or Professional, derived from the company details. */
export function partyTypeOf(contact: Contact): OneOf<typeof TENANT_TYPES> {
  const { company_name: company, company_registration: registration } = contact;
  if (contact.contact_type !== 'Tenant') return company ? 'Corporate' : 'Individual';

  if (company && registration) return 'Corporate';
  if (/student/i.test(contact.company_position ?? '')) return 'Student';
  return company ? 'Professional' : 'Individual';
}

/** A date of birth may be partial, but the given parts must fit a real date. */
export function checkBirthDate(contact: ContactFields): void {
  const { contact_birth_day: day, contact_birth_month: month } = contact;
  if (day == null || month == null) return;

  const leapYear = 2000;
  const parts = [contact.contact_birth_year ?? leapYear, month, day];
  if (!isDay(parts.map((part) => String(part).padStart(2, '0')).join('-'))) {
    throw new InvalidInput({ contact_birth_day: 'Date of birth must be a real date' });
  }
}
