import {
  action,
  commandClass,
  CorrectionOf,
  defineResource,
  deletionActions,
} from '#platform/define';
import type { ContactType } from '../contacts/contact.js';
import { correctContact, createContact } from '../contacts/decisions.js';
import { ContactFields } from '../contacts/fields.js';
import { contactRecord } from '../contacts/record.js';
import { contactsOfType, ContactView, selectContact } from '../contacts/resource.js';
import { withErasureRoutes } from '../erasure/routes.js';

/* Contacts without links. Landlords are declared in `portfolio`, and tenants in `leasing`. */

const correct = action(commandClass('CorrectContact', CorrectionOf(ContactFields)), correctContact);
const deletion = deletionActions(contactRecord);

const directory = (type: ContactType, name: string) =>
  withErasureRoutes(
    defineResource(contactRecord, {
      ...contactsOfType(type),
      controllerName: `${name}Controller`,
      view: ContactView,
      select: selectContact,
      create: action(commandClass(`Create${name}`, ContactFields), (work, fields) =>
        createContact(work, type, fields),
      ),
      correct,
      deletion,
    }),
  );

export const agents = directory('Property Agent', 'Agent');
export const vendors = directory('Vendor', 'Vendor');
export const others = directory('Other', 'OtherContact');
