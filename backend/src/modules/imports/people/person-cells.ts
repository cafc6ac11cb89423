import type { ContactType } from '#modules/people';
import { keyFor, PERSON_FIELDS, PERSON_ROLES, type PersonRole } from '../columns/people.js';
import { textIn, type Cells } from '../rows/entry.js';
import type { Values } from '../rows/values.js';
import { identityIn, type Identity } from './identity.js';

/* Reading the people whom a property's or a tenancy's row names. */

export const CONTACT_TYPE: Record<PersonRole, ContactType> = {
  landlord: 'Landlord',
  agent: 'Property Agent',
  tenant: 'Tenant',
};

/** For each role, the pairs of a contact's field and its column key. */
const FIELDS_AND_KEYS = new Map(
  PERSON_ROLES.map((role) => [
    role,
    PERSON_FIELDS.map((field) => [field, keyFor(role, field)] as const),
  ]),
);

/** The cells about the main person in a role, keyed by the contact's field names. */
export function detailsIn({ values }: Cells, role: PersonRole): Values {
  const filled = FIELDS_AND_KEYS.get(role)?.filter(([, key]) => key in values) ?? [];
  return Object.fromEntries(filled.map(([field, key]) => [field, values[key]]));
}

/** The inverse of `detailsIn`. */
export function asCells(
  details: Record<string, unknown>,
  role: PersonRole,
): Record<string, unknown> {
  return Object.fromEntries(
    FIELDS_AND_KEYS.get(role)?.map(([field, key]) => [key, details[field]]) ?? [],
  );
}

export const othersKey = (role: PersonRole) => `co_${role}_emails`;

/** The co-tenants or co-landlords. */
export function othersIn(cells: Cells, role: PersonRole): Identity[] {
  const partners = (cells.partners?.[role] ?? []).map(identityIn);
  return partners.length > 0 ? partners : listedIn(cells, role);
}

/** Those in the column of co-tenants or co-landlords. Commas separate only emails, as a name may have one. */
export function listedIn(cells: Cells, role: PersonRole): Identity[] {
  return (textIn(cells, othersKey(role)) ?? '')
    .split(/[;\n]/)
    .flatMap((text) => (text.includes('@') ? text.split(/[,\s]/) : text.trim()))
    .filter(Boolean)
    .map((text): Identity => {
      if (text.includes('@')) return [undefined, text];
      return /^\S*\d\S*$/.test(text) ? [text] : [undefined, undefined, text];
    });
}

export function identitiesIn(cells: Cells, role: PersonRole): Identity[] {
  return [identityIn(detailsIn(cells, role)), ...othersIn(cells, role)].filter((identity) =>
    identity.some(Boolean),
  );
}

const ID_PATTERNS = [
  ['NRIC', /^[ST]\d{7}[A-Z]$/i],
  ['FIN', /^[FGM]\d{7}[A-Z]$/i],
] as const;

/** A full name is stored as the first name, since the family name cannot be identified in it. */
export function asContactInput({ name, ...details }: Values): Values {
  const type = ID_PATTERNS.find(([, pattern]) => pattern.test(String(details.contact_id_number)));
  return { contact_first_name: name, contact_id_type: type?.[0], ...details };
}
