import type { Type } from '@nestjs/common';
import type { Day } from '#common/calendar';
import { InvalidInput } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { AmendFields, CalendarDay, Uuid, withErrorPath } from '#platform/records';
import { CONTACT_KINDS, type ContactType } from '../contacts/contact.js';
import { checkContactReference, createContact } from '../contacts/decisions.js';
import { ContactFields } from '../contacts/fields.js';
import { liveLinks, pickMainLink, type Link } from './links.js';

class LinkFields extends ContactFields {
  @Uuid('Contact', { description: 'Another way to name an existing contact' })
  id?: string | null;

  @CalendarDay('Relationship start') relationship_start_date?: Day | null;
  @CalendarDay('Relationship end') relationship_end_date?: Day | null;
}

/** The base of an entry in a request's list of people: an id in `idField`, or a new contact. */
export function LinkEntry(idField: string): Type<LinkFields> {
  return AmendFields(LinkFields, { contact_first_name: { unless: [idField, 'id'] } });
}

/** One kind of list, such as a property's landlords. */
export interface LinkKind<Entry> {
  contactType: ContactType;
  emptyMessage: string;
  read(entry: Entry): { id?: string | null; main?: boolean | null };
}

/** The link that the request marks as main, or else one that it does not mark as not main. */
function chooseMain(choices: (boolean | null | undefined)[], links: Link[], day: Day) {
  const allowed = links.filter((_, index) => choices[index] !== false);
  return links[choices.indexOf(true)] ?? pickMainLink(allowed, day) ?? links[0];
}

/** Dates that an entry leaves out stay as they are. */
function linkFor(contactId: string, entry: LinkFields, existing: Link | undefined): Link {
  const {
    relationship_start_date: start = existing?.relationship_start_date ?? null,
    relationship_end_date: end = existing?.relationship_end_date ?? null,
  } = entry;
  if (start !== null && end !== null && end < start) {
    throw new InvalidInput({ relationship_end_date: 'End date cannot be before start date' });
  }

  const dates = { relationship_start_date: start, relationship_end_date: end };
  return { contact_id: contactId, main: existing?.main ?? false, ...dates };
}

/**
 * Turns a request's list into live links, and creates a contact for each new person. People who
 * have left by `day` are the last choice for the main link.
 */
export async function resolveLinks<Entry extends LinkFields>(
  work: UnitOfWork,
  kind: LinkKind<Entry>,
  entries: Entry[],
  current: Link[],
  day = work.today,
): Promise<Link[]> {
  const { resource: list, noun } = CONTACT_KINDS[kind.contactType];
  const choices = entries.map((entry) => kind.read(entry).main);

  // A record whose contacts were all deleted has an empty list, and can still be corrected.
  if (entries.length === 0 && liveLinks(current).length > 0) {
    throw new InvalidInput({ [list]: kind.emptyMessage });
  }
  if (choices.filter(Boolean).length > 1) {
    throw new InvalidInput({ [list]: `Only one ${noun} can be the main one` });
  }

  const links: Link[] = [];
  for (const [index, entry] of entries.entries()) {
    await withErrorPath(`${list}.${index}`, async () => {
      const id = kind.read(entry).id ?? entry.id;
      const isLinked = current.some((link) => link.contact_id === id);
      const contactId = id
        ? await checkContactReference(work, kind.contactType, `${noun}_id`, id, {
            details: entry,
            isLinked,
          })
        : await createContact(work, kind.contactType, entry);

      const isSame = (link: Link) => link.contact_id === contactId;
      if (links.some(isSame))
        throw new InvalidInput({ [`${noun}_id`]: `This ${noun} is listed twice` });
      links.push(linkFor(contactId, entry, current.find(isSame)));
    });
  }

  const main = chooseMain(choices, links, day);
  return links.map((link) => ({ ...link, main: link === main }));
}
