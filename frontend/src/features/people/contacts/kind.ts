import type { Contact } from '../../../api/generated/types';
import type { Picker } from '../../../records/registry/definitions';
import { resourceOf } from '../../../records/registry/registry';
import { pathTo } from '../../../ui/paths';

export const CONTACT_RESOURCES = ['landlords', 'tenants', 'agents', 'vendors', 'others'] as const;

export type ContactResource = (typeof CONTACT_RESOURCES)[number];

/** What the shared list, page and dialogs need to know about one type of contact. */
export interface ContactKind {
  resource: ContactResource;
  /** The derived types that the list can be filtered by. */
  types: readonly string[];
  /** The id that the URL of a contact's page ends in. */
  urlIdField: 'id' | 'contact_id';
  formatDay: (day: string) => string;
  emptyHint: string;
  /** What deleting does, in a sentence that names the contact. */
  deletion: (name: string) => string;
  deletedMessage?: string;
  /** A failure's toast ends with the server's message. */
  quotesServer?: boolean;
}

export const pathToContact = (kind: ContactKind, contact: Contact) =>
  pathTo(kind.resource, contact[kind.urlIdField]);

/** Words the toast of a failed request, given the server's message. */
export function failureToast(kind: ContactKind, verb: 'create' | 'update' | 'delete' | 'load') {
  const { singular, label } = resourceOf(kind.resource);
  const failure = `Failed to ${verb} ${(verb === 'load' ? label : singular).toLowerCase()}`;
  return (reason: string) => (kind.quotesServer ? `${failure}: ${reason}` : failure);
}

/** An erased contact cannot be linked to anything. */
const LINKABLE = { erased: 'false' };

/** Two people can share a name, so each is shown with a `detail`, or else with their id. */
export function contactPicker(detail: (contact: Contact) => string | null): Picker<Contact> {
  return {
    sortBy: 'name',
    filter: LINKABLE,
    describe: (contact) => `${contact.name} (${detail(contact) ?? contact.contact_id})`,
  };
}

/** The part of a resource's definition that every type of contact shares. */
export function contactResource(singular: string, missing = `${singular} not found`) {
  return {
    singular,
    isDeletable: true,
    isErasable: true,
    errorTitles: { failed: `Error loading ${singular.toLowerCase()} details`, missing },
  };
}
