import type { ContactType } from '../../people/index.js';
import { keyFor, PARTS, PERSON_FIELDS, type Part } from '../columns/people.js';
import { textIn, type Cells } from '../rows/entry.js';
import type { Values } from '../rows/values.js';
import { identityIn, type Identity } from './identity.js';

/* Reading the people whom a property's or a tenancy's row names. */

export const CONTACT_TYPE: Record<Part, ContactType> = {
  landlord: 'Landlord',
  agent: 'Property Agent',
  tenant: 'Tenant',
};

/** Pairs of a contact's field and its column, for each part. */
const FIELDS_AND_KEYS = new Map(
  PARTS.map((part) => [part, PERSON_FIELDS.map((field) => [field, keyFor(part, field)] as const)]),
);

/** The cells about the main person in a part, under a contact's own field names. */
export function detailsIn({ values }: Cells, part: Part): Values {
  const filled = FIELDS_AND_KEYS.get(part)?.filter(([, key]) => key in values) ?? [];
  return Object.fromEntries(filled.map(([field, key]) => [field, values[key]]));
}

/** The other way round. */
export function asCells(details: Record<string, unknown>, part: Part): Record<string, unknown> {
  return Object.fromEntries(
    FIELDS_AND_KEYS.get(part)?.map(([field, key]) => [key, details[field]]) ?? [],
  );
}

export const othersKey = (part: Part) => `co_${part}_emails`;

/** The co-tenants or co-landlords. A comma parts emails only, since a name may have one. */
export function othersIn(cells: Cells, part: Part): Identity[] {
  return (textIn(cells, othersKey(part)) ?? '')
    .split(/[;\n]/)
    .flatMap((text) => (text.includes('@') ? text.split(/[,\s]/) : text.trim()))
    .filter(Boolean)
    .map((text): Identity => {
      if (text.includes('@')) return [undefined, text];
      return /^\S*\d\S*$/.test(text) ? [text] : [undefined, undefined, text];
    });
}

export function everybodyIn(cells: Cells, part: Part): Identity[] {
  return [identityIn(detailsIn(cells, part)), ...othersIn(cells, part)].filter((identity) =>
    identity.some(Boolean),
  );
}

/** A full name is kept whole, since there is no telling which part of it is the family's. */
export function asContactInput({ name, ...details }: Values): Values {
  return { contact_first_name: name, ...details };
}
