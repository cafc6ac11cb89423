import type { UnitOfWork } from '#platform/eventing';
import { ContactFields, contactRecord, createContact } from '#modules/people';
import { keyFor, type PersonRole } from '../columns/people.js';
import type { Entry } from '../rows/entry.js';
import { PLACEHOLDER_ID, type RowCheck } from '../rows/row-check.js';
import type { Values } from '../rows/values.js';
import { compareWith } from './comparison.js';
import { findContacts, matchContact, type ContactRow } from './contacts.js';
import {
  identityIn,
  nameIn,
  PeopleIndex,
  strongestIdentifierOf,
  type Identity,
} from './identity.js';
import {
  asCells,
  asContactInput,
  CONTACT_TYPE,
  detailsIn,
  identitiesIn,
  listedIn,
  othersKey,
} from './person-cells.js';

/** A person whom an earlier row added, and who is not in the tables yet. */
interface NewPerson {
  row: number;
  details: Values;
  id?: string;
}

export type NewPeople = Record<PersonRole, PeopleIndex<NewPerson>>;

export function noNewPeople(): NewPeople {
  return { landlord: new PeopleIndex(), agent: new PeopleIndex(), tenant: new PeopleIndex() };
}

/** Finds the contacts that rows name in one role, and creates those that do not exist. */
export class ContactResolver {
  private constructor(
    private readonly work: UnitOfWork,
    private readonly role: PersonRole,
    private readonly contacts: PeopleIndex<ContactRow>,
    private readonly newPeople: PeopleIndex<NewPerson>,
  ) {}

  static async of(
    work: UnitOfWork,
    role: PersonRole,
    entries: Entry[],
    newPeople: NewPeople,
  ): Promise<ContactResolver> {
    const people = entries.flatMap((entry) => identitiesIn(entry, role));
    const contacts = await findContacts(work.db, CONTACT_TYPE[role], people);

    // Loading the contacts together saves a query for each row.
    const ids = people.flatMap((identity) => contacts.find(identity)?.first.id ?? []);
    await work.findAll(contactRecord, ids);
    return new ContactResolver(work, role, contacts, newPeople[role]);
  }

  /** The main person's id, or undefined if the row names nobody. */
  async main(check: RowCheck): Promise<string | undefined> {
    const details = detailsIn(check, this.role);
    if (Object.keys(details).length === 0) return undefined;

    const identity = identityIn(details);
    const contact = matchContact(check, this.contacts, identity, this.keyOf);
    if (contact) {
      compareWith(check, this.role, contact);
      this.warnIfOnlyNamed(check, details, contact.display_id);
      return contact.id;
    }
    const earlier = this.findNewPerson(check, identity, this.keyOf);
    if (!earlier) return this.create(check, details);

    const earlierDetails = { ...earlier.details, name: nameIn(earlier.details) };
    check.compare(asCells(earlierDetails, this.role), `row ${earlier.row}`);
    // One landlord often has several units.
    if (this.role === 'tenant') this.warnIfOnlyNamed(check, details, `in row ${earlier.row}`);
    return this.ensureContact(check, earlier);
  }

  /** The ids of the co-tenants or co-landlords. Those in a list must exist, as its cell has no details. */
  async others(check: RowCheck): Promise<string[]> {
    const keyOf = () => othersKey(this.role);
    const ids: string[] = [];

    for (const identity of listedIn(check, this.role)) {
      const contact = matchContact(check, this.contacts, identity, keyOf);
      const earlier = contact ? undefined : this.findNewPerson(check, identity, keyOf);

      if (contact) ids.push(contact.id);
      else if (earlier) ids.push(await this.ensureContact(check, earlier));
      else check.addError(keyOf(), `${this.notFoundMessage(identity)}. Import them first`);
    }
    for (const details of check.partners?.[this.role] ?? []) {
      const identity = identityIn(details);
      const contact = matchContact(check, this.contacts, identity, this.keyOf);
      const earlier = contact ? undefined : this.findNewPerson(check, identity, this.keyOf);
      ids.push(
        contact?.id ??
          (await (earlier ? this.ensureContact(check, earlier) : this.create(check, details))),
      );
    }
    return ids;
  }

  private readonly keyOf = (field: string) => keyFor(this.role, field);

  /** A rent roll often has short names and nothing else, such as `Mr Ong`. */
  private warnIfOnlyNamed(check: RowCheck, details: Values, other: string): void {
    const { contact_id_number, personal_email, personal_phone } = details;
    if (!check.partners || (contact_id_number ?? personal_email ?? personal_phone)) return;
    check.warnings.add(
      `${nameIn(details)} is taken as the ${this.role} ${other}, by name alone. If it is somebody else, give a fuller name`,
    );
  }

  private notFoundMessage(identity: Identity): string {
    return `No ${this.role} has ${strongestIdentifierOf(identity)?.phrase}`;
  }

  private findNewPerson(check: RowCheck, identity: Identity, keyOf: (field: string) => string) {
    const { first, second, by } = this.newPeople.find(identity) ?? {};
    if (first && second && by) {
      const both = `The ${this.role}s in rows ${first.row} and ${second.row}`;
      check.addError(
        keyOf(by.field),
        `${both} have the same ${by.words}, so either could be meant`,
      );
    }
    return first;
  }

  private async create(check: RowCheck, details: Values): Promise<string> {
    const identity = identityIn(details);
    if (!nameIn(details)) {
      const known = strongestIdentifierOf(identity);
      const advice = `Import them first, or give their name under ${this.keyOf('name')}`;
      if (known)
        check.addError(this.keyOf(known.field), `${this.notFoundMessage(identity)}. ${advice}`);
      else check.addError(this.keyOf('name'), `The ${this.role}'s name or email is required`);
      return PLACEHOLDER_ID;
    }

    const newPerson = { row: check.row, details };
    const id = await this.ensureContact(check, newPerson);
    if (id === PLACEHOLDER_ID) return id;

    this.newPeople.add(identity, newPerson);
    // Everybody in a rent roll is expected to be new.
    if (!check.partners) this.work.warn(`${nameIn(details)} is added as a new ${this.role}`);
    return id;
  }

  /** A dry run stores nothing, so each page that names the person creates the contact again. */
  private async ensureContact(check: RowCheck, newPerson: NewPerson): Promise<string> {
    if (newPerson.id && (await this.work.find(contactRecord, newPerson.id))) return newPerson.id;

    const hasFullNameOnly = !newPerson.details.contact_first_name;
    const fields = check.parse(ContactFields, asContactInput(newPerson.details), (field) =>
      this.keyOf(hasFullNameOnly && field === 'contact_first_name' ? 'name' : field),
    );
    if (!fields) return PLACEHOLDER_ID;

    newPerson.id = await createContact(this.work, CONTACT_TYPE[this.role], fields);
    return newPerson.id;
  }
}
