import type { Type } from '@nestjs/common';
import { ERASED_NAME } from '#common/erasure';
import { createContact, ScreenedContactFields, type ContactFields } from '#modules/people';
import { CreateLandlord } from '#modules/portfolio';
import { detailsOf, findContacts, matchContact } from '../people/contacts.js';
import { identityIn, nameIn, PeopleIndex } from '../people/identity.js';
import { asContactInput } from '../people/person-cells.js';
import type { Entry } from '../rows/entry.js';
import type { Values } from '../rows/values.js';
import type { Importer } from './importer.js';

/** An export includes erased contacts. Their rows are skipped. */
const isErased = (values: Values) => nameIn(values) === ERASED_NAME;

/** Maps a name's field to whichever of the two name columns the row uses. */
const keyIn = (values: Values) => (field: string) => {
  if (field !== 'name' && field !== 'contact_first_name') return field;
  return values.name && !values.contact_first_name ? 'name' : 'contact_first_name';
};

function markDuplicates(entries: Entry[], noun: string): void {
  const earlierRows = new PeopleIndex<Entry>();

  for (const entry of entries.filter(({ values }) => !isErased(values))) {
    const identity = identityIn(entry.values);
    const same = earlierRows.find(identity);
    if (same) {
      const key = keyIn(entry.values)(same.by.field);
      entry.errors[key] =
        `Row ${same.first.row} is the same ${noun}, going by the ${same.by.words}`;
    }
    earlierRows.add(identity, entry);
  }
}

/** An alternate contact's name can only be given through the list of alternate contacts. */
function inputFrom(values: Values): object {
  const alternates = values.alternate_name ? { alternate_contacts: [values] } : {};
  return { ...asContactInput(values), ...alternates };
}

function contactImporter(type: 'Landlord' | 'Tenant', create: Type<ContactFields>): Importer {
  const noun = type.toLowerCase();

  return {
    rowEvent: 'ContactCreated',
    // Higher than a room's, because each new person also needs an encryption key.
    rowWeight: 5,
    markDuplicates: (entries) => markDuplicates(entries, noun),

    async prepare(work, entries) {
      const people = entries.map(({ values }) => identityIn(values));
      const contacts = await findContacts(work.db, type, people);

      return async (check) => {
        const { values } = check;
        if (isErased(values) || check.errors.name) return undefined;

        const contact = matchContact(check, contacts, identityIn(values), keyIn(values));
        if (contact) {
          if (check.isValid) check.compare(detailsOf(contact), `${noun} ${contact.display_id}`);
          return undefined;
        }

        const command = check.parse(create, inputFrom(values), keyIn(values));
        return command && check.isValid ? createContact(work, type, command) : undefined;
      };
    },
  };
}

export const landlordImporter = contactImporter('Landlord', CreateLandlord);

/** A name is enough, as it is for a tenant who is entered with a room. */
export const tenantImporter = contactImporter('Tenant', ScreenedContactFields);
