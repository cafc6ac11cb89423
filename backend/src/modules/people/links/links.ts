import { formatDay, type Day } from '../../../../../common/calendar.js';
import type { Folded } from '../../../platform/index.js';

/** A contact's part in another record, as one of several of whom exactly one is the main one. */
export interface Link {
  contact_id: string;
  main: boolean;
  relationship_start_date: Day | null;
  relationship_end_date: Day | null;
  /** While the contact is deleted. The link keeps its place and its dates for their return. */
  deleted?: true;
}

/** A link going or coming back with its contact, and who is the main one afterwards. */
export interface LinkChange {
  contact_id: string;
  main_id: string | null;
}

export function liveLinks(links: Link[]): Link[] {
  return links.filter((link) => !link.deleted);
}

/** The day of Relationship End is still theirs. */
export function hasLeft({ relationship_end_date: last }: Link, day: Day): boolean {
  return last !== null && last < day;
}

function isThere(link: Link, day: Day): boolean {
  return (link.relationship_start_date ?? day) <= day && !hasLeft(link, day);
}

/* Decisions. */

/** The main one stays. Failing them it is the first who is there on `day`, or else is still to come. */
export function mainAmong(links: Link[], day: Day): Link | undefined {
  return (
    links.find((link) => link.main) ??
    links.find((link) => isThere(link, day)) ??
    links.find((link) => !hasLeft(link, day)) ??
    links[0]
  );
}

/** If the main one goes, those after them in the list come first to take over. */
export function deleteLink(links: Link[], contactId: string, day: Day): LinkChange {
  const live = liveLinks(links);
  const index = live.findIndex((link) => link.contact_id === contactId);
  const others = [...live.slice(index + 1), ...live.slice(0, index)];

  return { contact_id: contactId, main_id: mainAmong(others, day)?.contact_id ?? null };
}

/** Whoever took over stays the main one. */
export function restoreLink(links: Link[], contactId: string): LinkChange {
  return {
    contact_id: contactId,
    main_id: links.find((link) => link.main)?.contact_id ?? contactId,
  };
}

/** The live links with one more contact, who is the main one only if there was nobody. */
export function joinLinks(links: Link[], contactId: string, from: Day | null = null): Link[] {
  const live = liveLinks(links);
  if (live.some((link) => link.contact_id === contactId)) return live;

  const dates = { relationship_start_date: from, relationship_end_date: null };
  return [...live, { contact_id: contactId, main: live.length === 0, ...dates }];
}

/** The live links without a contact. */
export function leaveLinks(links: Link[], contactId: string, day: Day): Link[] {
  return liveLinks(withLinkDeleted(links, deleteLink(links, contactId, day)));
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

/* For projections. */

export interface LinkColumns extends Pick<
  Link,
  'relationship_start_date' | 'relationship_end_date'
> {
  rank: number;
  deleted_with: string | null;
}

export function linkColumns(owner: Folded, link: Link, rank: number): LinkColumns {
  return {
    rank,
    relationship_start_date: link.relationship_start_date,
    relationship_end_date: link.relationship_end_date,
    deleted_with: link.deleted ? link.contact_id : (owner.deleted?.with ?? null),
  };
}

/** `Mei Ling Tan (main), Arjun Nair` */
export function describeLinks(links: Link[], labelOf: (id: string) => string): string | null {
  const describe = ({ contact_id, main, ...link }: Link) => {
    const notes = [
      main && 'main',
      link.relationship_start_date && `from ${formatDay(link.relationship_start_date)}`,
      link.relationship_end_date && `to ${formatDay(link.relationship_end_date)}`,
    ].filter(Boolean);
    return notes.length > 0 ? `${labelOf(contact_id)} (${notes.join(', ')})` : labelOf(contact_id);
  };
  return liveLinks(links).map(describe).join(', ') || null;
}

/** The live links as a request would list them. */
export function linksAsEntries(links: Link[], mainField: string): object[] {
  return liveLinks(links).map(({ contact_id, main, ...dates }) => ({
    id: contact_id,
    [mainField]: main,
    ...dates,
  }));
}
