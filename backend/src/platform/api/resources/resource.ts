import type { Type } from '@nestjs/common';
import { sql } from 'kysely';
import { dayInSingapore, type Day } from '#common/calendar';
import type { Role } from '#common/options';
import type { Permission } from '#common/permissions';
import type { Db, Reader } from '../../storage/database/tables.js';
import {
  byColumn,
  byRequiredColumn,
  idsMatchingAny,
  type Condition,
  type Listing,
} from '../listing/listing.js';
import { matchesWord } from '../../records/search-column.js';
import type { RecordType } from '../../records/record-type.js';
import { roleOf, seesOnlyOwn, visibleTo, type Audience } from '../../records/visibility.js';
import { cutOptions, cutView, type OwnView } from './own-view.js';

interface ViewQuery<View> {
  execute(): Promise<View[]>;
}

/** How the API shows the records of one type, or of one kind within a type. */
export interface Resource<View extends { id: string } = { id: string }> extends Pick<
  Listing,
  'name' | 'sorts' | 'filters'
> {
  type: RecordType;
  /** What reading it takes. `read` unless stated. */
  permission?: Permission;
  view: Type<View>;
  /** Opens its list and its records to callers without `read`, for the rows that are their own. */
  ownView?: OwnView;
  /** The field of the view that holds the display id. Lists are sorted by it unless asked. */
  displayIdField: string;
  /** Fields of the view that are settled at creation. Another value for one gets a warning. */
  fixedFields?: string[];

  /** The query for the views of these records, in any order, deleted or not. */
  select(db: Reader, ids: string[], today: Day): ViewQuery<NoInfer<View>>;
  /** Lets a word of a search match something other than the record itself. */
  alsoMatches?(pattern: string): Condition[];
  /** Most rows share their words, so a search is quicker as one scan than through the indexes. */
  searchesByScan?: true;
  /** Records in the view that neither belong to this one nor are named in its own events. */
  related?(db: Db, id: string): Promise<string[]>;
  /** Types of records that belong to this one, and whose events its history includes. */
  historyIncludes?: RecordType[];
  /** For a type with a workflow: the actions that a role may take in a status. */
  actionsFrom?(status: unknown, role: Role | undefined): string[];
}

/** The view of a record that is known to exist, with no check of who may see it. */
export async function readView<View extends { id: string }>(
  resource: Resource<View>,
  db: Reader,
  id: string,
): Promise<View> {
  const [view] = await resource.select(db, [id], dayInSingapore()).execute();
  if (!view) throw new Error(`There is no ${resource.type.name} ${id}`);
  return view;
}

/** Adds `available_actions` to the views of records that have a workflow. */
function withAvailableActions<View extends object>(
  resource: Resource,
  views: View[],
  role: Role | undefined,
): View[] {
  if (!resource.actionsFrom) return views;

  return views.map((view) => {
    const { status, system_deleted_at: deleted } = view as Record<string, unknown>;
    return { ...view, available_actions: deleted ? [] : resource.actionsFrom?.(status, role) };
  });
}

/** Views as an audience gets them. */
export function viewsFor<View extends object>(
  resource: Resource,
  views: View[],
  audience: Audience | undefined,
): View[] {
  const whole = withAvailableActions(resource, views, roleOf(audience));
  return seesOnlyOwn(audience) ? whole.map((view) => cutView(view, resource.ownView)) : whole;
}

/** A word this short has no trigram and is in most rows, so one scan of the table is quickest. */
const TOO_SHORT_FOR_AN_INDEX = /^%[ -~]{1,2}%$/;

/** The condition that a row of the resource's table matches one word of a search. */
export function matchesOf(resource: Resource, pattern: string, role?: Role): Condition {
  const own = matchesWord(pattern, role);
  const others = resource.alsoMatches?.(pattern);
  if (!others) return own;

  return resource.searchesByScan || TOO_SHORT_FOR_AN_INDEX.test(pattern)
    ? sql.join([own, ...others], sql` or `)
    : sql`id in ${idsMatchingAny(resource.type.table, [own, ...others])}`;
}

/** The list of a resource's live records, as an audience sees it. */
export function listingOf(resource: Resource, audience?: Audience): Listing {
  const role = roleOf(audience);
  const listing: Listing = {
    name: resource.name,
    from: sql.table(resource.type.table),
    where: sql`resource = ${resource.name} and system_deleted_at is null
      and ${visibleTo(resource.type, audience)}`,
    sorts: {
      [resource.displayIdField]: byRequiredColumn('number'),
      system_created_at: byColumn('system_created_at'),
      system_updated_at: byColumn('system_updated_at'),
      ...resource.sorts,
    },
    defaultSort: [resource.displayIdField, 'ASC'],
    filters: resource.filters,
    matches: (pattern) => matchesOf(resource, pattern, role),
    read: async (db, ids, today) =>
      viewsFor(resource, await resource.select(db, ids, today).execute(), audience),
  };
  if (!seesOnlyOwn(audience)) return listing;

  return {
    ...listing,
    sorts: cutOptions(listing.sorts, resource.ownView),
    filters: cutOptions(listing.filters, resource.ownView),
    // What else a word can match lies in other records, which they do not see.
    matches: (pattern) => matchesWord(pattern, role),
  };
}
