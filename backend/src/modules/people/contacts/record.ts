import { defineRecord } from '#platform/define';
import { storedValues, toSearchForm, type RecordColumns } from '#platform/records';
import { describeAlternates } from './alternates.js';
import { CONTACT_KINDS, evolve, fullName, partyTypeOf, type Contact } from './contact.js';
import { AlternateFields, ScreenedContactFields } from './fields.js';
import { phoneSearchTerms, withNormalisedPhones } from './phones.js';

function rowOf(contact: Contact) {
  // Release 0.1.0 stored phones as they were typed.
  return withNormalisedPhones({
    ...storedValues(ScreenedContactFields, contact),
    ...storedValues(AlternateFields, contact.alternate_contacts?.[0] ?? {}),
    alternate_contacts: contact.alternate_contacts ?? [],
    contact_type: contact.contact_type,
    type: partyTypeOf(contact),
    name_search: toSearchForm(fullName(contact)),
    erased: contact.erased ?? false,
  });
}

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    contacts: ReturnType<typeof rowOf> & RecordColumns;
  }
}

export const contactRecord = defineRecord({
  name: 'contact',
  table: 'contacts',
  nouns: Object.fromEntries(Object.values(CONTACT_KINDS).map((kind) => [kind.resource, kind.noun])),
  wording: { isIncidental: true },
  displayPrefix: 'C',
  fields: ScreenedContactFields,
  events: { ContactCreated: [], ContactCorrected: [], ContactErased: [] },
  evolve,
  deletable: true,
  personal: { clear: ['number', 'contact_type', 'system_status', 'erased'], owner: ({ id }) => id },
  erasure: { events: ['ContactErased'] },

  row: rowOf,
  resource: (contact) => CONTACT_KINDS[contact.contact_type].resource,
  label: fullName,
  searchable: (contact) => [
    fullName(contact),
    contact.personal_email,
    ...phoneSearchTerms(contact.personal_phone_code, contact.personal_phone),
    contact.company_name,
    contact.company_agency_name,
    ...(contact.alternate_contacts ?? []).flatMap((alternate) => [
      alternate.alternate_name,
      alternate.alternate_email,
      ...phoneSearchTerms(alternate.alternate_phone_code, alternate.alternate_phone),
    ]),
  ],
  historyFields: {
    alternate_contacts: {
      label: 'Alternate contacts',
      text: describeAlternates,
      input: (contact) => contact.alternate_contacts ?? [],
    },
  },
});
