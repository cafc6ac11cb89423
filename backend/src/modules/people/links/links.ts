import type { Day } from '#common/calendar';

/** A contact's place in a record's list of landlords or tenants. Exactly one link is main. */
export interface Link {
  contact_id: string;
  main: boolean;
  relationship_start_date: Day | null;
  relationship_end_date: Day | null;
  /** Set while the contact is deleted. The link keeps its position and dates for a restore. */
  deleted?: true;
}

/** The payload of deleting or restoring a link. `main_id` is the main contact afterwards. */
export interface LinkChange {
  contact_id: string;
  main_id: string | null;
}

export function liveLinks(links: Link[]): Link[] {
  return links.filter((link) => !link.deleted);
}

/** The relationship's end date is inclusive. */
export function hasLeft({ relationship_end_date: last }: Link, day: Day): boolean {
  return last !== null && last < day;
}

function isPresentOn(link: Link, day: Day): boolean {
  return (link.relationship_start_date ?? day) <= day && !hasLeft(link, day);
}

/* Decisions. */

/** The current main link, or else the first person present on `day`, or else the first to come. */
export function pickMainLink(links: Link[], day: Day): Link | undefined {
  return (
    links.find((link) => link.main) ??
    links.find((link) => isPresentOn(link, day)) ??
    links.find((link) => !hasLeft(link, day)) ??
    links[0]
  );
}

/** If the main link is deleted, the links after it are preferred as the new main link. */
export function decideLinkDeletion(links: Link[], contactId: string, day: Day): LinkChange {
  const live = liveLinks(links);
  const index = live.findIndex((link) => link.contact_id === contactId);
  const others = [...live.slice(index + 1), ...live.slice(0, index)];

  return { contact_id: contactId, main_id: pickMainLink(others, day)?.contact_id ?? null };
}

/** A contact who became the main one in the meantime stays so. */
export function decideLinkRestore(links: Link[], contactId: string): LinkChange {
  return {
    contact_id: contactId,
    main_id: links.find((link) => link.main)?.contact_id ?? contactId,
  };
}

/** The live links plus a contact, who becomes the main one only if the list was empty. */
export function withContactAdded(
  links: Link[],
  contactId: string,
  from: Day | null = null,
): Link[] {
  const live = liveLinks(links);
  if (live.some((link) => link.contact_id === contactId)) return live;

  const dates = { relationship_start_date: from, relationship_end_date: null };
  return [...live, { contact_id: contactId, main: live.length === 0, ...dates }];
}

/** The live links without a contact. */
export function withContactRemoved(links: Link[], contactId: string, day: Day): Link[] {
  return liveLinks(withLinkDeleted(links, decideLinkDeletion(links, contactId, day)));
}

/* For `evolve`. */

export function withLiveLinks(links: Link[], live: Link[]): Link[] {
  return [...live, ...links.filter((link) => link.deleted)];
}

export function withLinkDeleted(links: Link[], { contact_id, main_id }: LinkChange): Link[] {
  return links.map((link) => ({
    ...link,
    main: link.contact_id === main_id,
    ...(link.contact_id === contact_id && { deleted: true }),
  }));
}

export function withLinkRestored(links: Link[], { contact_id, main_id }: LinkChange): Link[] {
  return links.map(({ deleted, ...link }) => ({
    ...link,
    main: link.contact_id === main_id,
    ...(link.contact_id !== contact_id && deleted && { deleted }),
  }));
}
