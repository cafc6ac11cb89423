import {
  asSearched,
  storedValues,
  type RecordColumns,
  type RecordType,
  type Stored,
} from '../../../platform/index.js';
import { describeAlternates } from './alternates.js';
import {
  CONTACT_KINDS,
  derivedType,
  evolve,
  fullName,
  type Contact,
  type ContactEvent,
  type ContactType,
} from './contact.js';
import { AlternateFields } from './fields.js';
import { phoneSpellings, withPhonesMended } from './phones.js';
import { ScreenedContactFields } from './screening.js';

type ContactRow = Stored<ScreenedContactFields> & {
  contact_type: ContactType;
  type: string;
  name_search: string;
  erased: boolean;
};

declare module '../../../platform/database/tables.js' {
  interface Tables {
    contacts: ContactRow & RecordColumns;
  }
}

export const contactRecord: RecordType<Contact, ContactEvent> = {
  name: 'contact',
  noun: { one: 'contact', many: 'contacts' },
  nouns: Object.fromEntries(Object.values(CONTACT_KINDS).map((kind) => [kind.resource, kind.noun])),
  displayPrefix: 'C',
  fields: ScreenedContactFields,
  events: { ContactCreated: [], ContactCorrected: [], ContactErased: [] },
  evolve,
  deletion: { deleted: 'ContactDeleted', restored: 'ContactRestored' },
  personal: { clear: ['number', 'contact_type', 'system_status', 'erased'], owner: ({ id }) => id },
  erasure: { events: ['ContactErased'] },

  table: 'contacts',
  // Release 0.1.0 stored phones as they were typed.
  row: (contact): ContactRow =>
    withPhonesMended({
      ...storedValues(ScreenedContactFields, contact),
      ...storedValues(AlternateFields, contact.alternate_contacts?.[0] ?? {}),
      alternate_contacts: contact.alternate_contacts ?? [],
      contact_type: contact.contact_type,
      type: derivedType(contact),
      name_search: asSearched(fullName(contact)),
      erased: contact.erased ?? false,
    }),
  resource: (contact) => CONTACT_KINDS[contact.contact_type].resource,
  label: fullName,
  searchable: (contact) => [
    fullName(contact),
    contact.personal_email,
    ...phoneSpellings(contact.personal_phone_code, contact.personal_phone),
    contact.company_name,
    contact.company_agency_name,
    ...(contact.alternate_contacts ?? []).flatMap((alternate) => [
      alternate.alternate_name,
      alternate.alternate_email,
      ...phoneSpellings(alternate.alternate_phone_code, alternate.alternate_phone),
    ]),
  ],
  summaries: {
    alternate_contacts: {
      label: 'Alternate contacts',
      text: describeAlternates,
      input: (contact) => contact.alternate_contacts ?? [],
    },
  },
};
