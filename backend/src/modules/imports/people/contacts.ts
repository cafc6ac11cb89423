import { sql } from 'kysely';
import { toSearchForm } from '#platform/records';
import type { Db, Tables } from '#platform/storage';
import type { ContactType } from '#modules/people';
import { isAnyOf } from '../rows/lookups.js';
import type { RowCheck } from '../rows/row-check.js';
import { identityIn, PeopleIndex, type Identity } from './identity.js';

export type ContactRow = Tables['contacts'];

/** A contact's values by column key. */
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
    some.flatMap(([, , name]) => (name ? toSearchForm(name) : []));
  const withoutEmail = people.filter(([, email]) => !email);

  // Two people who both have an email are matched by email, so their names need no lookup.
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

/** The matching contact. If two match, the row gets an error and the first is returned. */
export function matchContact(
  check: RowCheck,
  contacts: PeopleIndex<ContactRow>,
  identity: Identity,
  keyOf: (field: string) => string,
): ContactRow | undefined {
  const { first, second, by } = contacts.find(identity) ?? {};
  if (first && second && by) {
    const both = `${first.label} (${first.display_id}) and ${second.label} (${second.display_id})`;
    check.addError(keyOf(by.field), `${both} have the same ${by.words}, so either could be meant`);
  }
  return first;
}
