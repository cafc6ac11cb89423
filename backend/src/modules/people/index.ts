import type { Feature } from '../../platform/index.js';
import { contactRecord } from './contacts/projection.js';
import { contactsView } from './contacts/reporting.js';
import { directoriesFeature } from './directories/index.js';
import { EraseContactHandler } from './erasure/erase-contact.js';

export { fullName, type Contact, type ContactType } from './contacts/contact.js';
export { correctContact, createContact, existingContact } from './contacts/decisions.js';
export { ContactFields } from './contacts/fields.js';
export { checkLetterOf, isValidUen } from './contacts/id-numbers.js';
export { withPhonesMended } from './contacts/phones.js';
export * from './contacts/resource.js';
export { ScreenedContactFields } from './contacts/screening.js';
export { CreateAgent, CreateOtherContact, CreateVendor } from './directories/commands.js';
export { erasureController } from './erasure/controller.js';
export * from './links/entries.js';
export * from './links/linked-contacts.js';
export * from './links/links.js';
export { contactRecord };

export const people: Feature[] = [
  { records: [contactRecord], reporting: [contactsView], providers: [EraseContactHandler] },
  directoriesFeature,
];
