import { formatDay } from '#common/calendar';
import type { ChildTable, Numbered } from '#platform/records';
import { liveLinks, type Link } from './links.js';

/* How a record's list of landlords or tenants appears in the tables and in its history. */

type Role = 'landlord' | 'tenant';

/** For the role `tenant`, a row has `tenant_id` and `main_tenant`. */
export type LinkRow<Owner extends string, R extends Role> = Record<Owner | `${R}_id`, string> &
  Record<`main_${R}`, boolean> &
  Pick<Link, 'relationship_start_date' | 'relationship_end_date'> & {
    rank: number;
    deleted_with: string | null;
  };

/** Add the result to a record type's `parts`. `owner` is the column for the record's id. */
export function linksPart<R extends Role>(
  role: R,
  table: ChildTable['table'],
  owner: string,
): ChildTable<Numbered & Record<`${R}s`, Link[]>> {
  return {
    table,
    owner,
    noun: { one: `${role} link`, many: `${role} links` },
    rows: ({ id, state, deleted }) =>
      state[`${role}s`].map((link: Link, rank: number) => ({
        [owner]: id,
        [`${role}_id`]: link.contact_id,
        [`main_${role}`]: link.main,
        rank,
        relationship_start_date: link.relationship_start_date,
        relationship_end_date: link.relationship_end_date,
        deleted_with: link.deleted ? link.contact_id : (deleted?.with ?? null),
      })),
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
