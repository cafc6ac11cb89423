import { sql } from 'kysely';
import { asSearched, type Db, type Tables } from '../../../platform/index.js';
import type { ContactType } from '../../people/index.js';
import { isAnyOf } from '../importers/lookups.js';
import type { RowCheck } from '../rows/row-check.js';
import { identityIn, PeopleIndex, type Identity } from './identity.js';

export type ContactRow = Tables['contacts'];

/** A contact under the keys of their columns. */
export function detailsOf(contact: ContactRow): Record<string, unknown> {
  const alternate_name = contact.alternate_contacts?.[0]?.alternate_name;
  return { ...contact, name: contact.label, alternate_name };
}

export function indexOf(contacts: ContactRow[]): PeopleIndex<ContactRow> {
  const index = new PeopleIndex<ContactRow>();
  for (const contact of contacts) index.add(identityIn({ ...contact }), contact);
  return index;
}

/** The live contacts of a type who could be any of these people. */
export async function findContacts(db: Db, type: ContactType, people: Identity[]) {
  if (people.length === 0) return indexOf([]);

  const idNumbers = people.flatMap(([idNumber]) => idNumber ?? []);
  const emails = people.flatMap(([, email]) => email ?? []);
  const namesOf = (some: Identity[]) =>
    some.flatMap(([, , name]) => (name ? asSearched(name) : []));
  const withoutEmail = people.filter(([, email]) => !email);

  // Namesakes who both have an email are told apart by it, and need not be fetched.
  const candidates = sql`
    select id from contacts where ${isAnyOf('contact_id_number', idNumbers)}
    union select id from contacts where ${isAnyOf('personal_email', emails)}
    union select id from contacts where name_search = any(${namesOf(withoutEmail)})
    union select id from contacts
      where name_search = any(${namesOf(people)}) and personal_email is null`;

  const contacts = await db
    .selectFrom('contacts')
    .selectAll()
    .where(sql<boolean>`id = any(array(${candidates}))`)
    .where('contact_type', '=', type)
    .where('system_deleted_at', 'is', null)
    .execute();
  return indexOf(contacts.sort((a, b) => a.number - b.number));
}

/** The one contact who is meant. If two could be, the row is refused, and the first stands in. */
export function oneContact(
  check: RowCheck,
  contacts: PeopleIndex<ContactRow>,
  identity: Identity,
  keyOf: (field: string) => string,
): ContactRow | undefined {
  const { first, second, by } = contacts.find(identity) ?? {};
  if (first && second && by) {
    const both = `${first.label} (${first.display_id}) and ${second.label} (${second.display_id})`;
    check.refuse(keyOf(by.field), `${both} have the same ${by.words}, so either could be meant`);
  }
  return first;
}
