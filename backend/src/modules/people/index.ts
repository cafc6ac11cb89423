import { commandOf, type Feature } from '#platform/define';
import { exportColumnRules } from '#modules/exports';
import { contactRecord } from './contacts/record.js';
import { contactsView } from './contacts/reporting.js';
import { agents, others, vendors } from './directories/index.js';
import { EraseContact, eraseContact } from './erasure/routes.js';

export * from './contacts/bank-details.js';
export { fullName, type Contact, type ContactType } from './contacts/contact.js';
export { correctContact, createContact, checkContactReference } from './contacts/decisions.js';
export { ContactFields, ScreenedContactFields } from './contacts/fields.js';
export { checkLetterOf, isValidUen } from './contacts/id-numbers.js';
export { withNormalisedPhones } from './contacts/phones.js';
export * from './contacts/resource.js';
export { withErasureRoutes } from './erasure/routes.js';
export * from './links/entries.js';
export * from './links/link-rows.js';
export * from './links/linked-contacts.js';
export * from './links/links.js';
export { contactRecord };

export const CreateAgent = commandOf(agents, 'create');
export const CreateVendor = commandOf(vendors, 'create');
export const CreateOtherContact = commandOf(others, 'create');

export const people: Feature[] = [
  {
    records: [contactRecord],
    reporting: [contactsView],
    commandWording: [{ command: EraseContact, mainEvent: 'ContactErased' }],
    extensions: [
      exportColumnRules.extend({ listed: ['alternate_name'], latePrefixes: ['alternate_'] }),
    ],
    providers: [eraseContact.handler],
  },
  agents,
  vendors,
  others,
];
