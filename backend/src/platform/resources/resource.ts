import type { Type } from '@nestjs/common';
import { sql, type Compilable } from 'kysely';
import type { Day } from '../../../../common/calendar.js';
import type { Role } from '../../../../common/options.js';
import type { Permission } from '../../../../common/permissions.js';
import { builtOnce, type QueryByIds } from '../database/built-once.js';
import type { Db, Reader } from '../database/tables.js';
import {
  byColumn,
  byRequiredColumn,
  idsMeetingAny,
  type Condition,
  type Listing,
} from '../listing/listing.js';
import { hasWord } from '../projections/search-column.js';
import type { RecordType } from '../records/record-type.js';
import { visibleTo } from '../records/visibility.js';

interface ViewQuery<View> extends Compilable<View> {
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
  /** The field of the view that holds the display id. Lists are sorted by it unless asked. */
  displayIdField: string;
  /** Fields of the view that are settled at creation. Another value for one gets a warning. */
  fixedFields?: string[];

  /** The query for the views of these records, in any order, deleted or not. */
  select(db: Reader, ids: string[], today: Day): ViewQuery<NoInfer<View>>;
  /** Lets a word of a search match something other than the record itself. */
  alsoMatches?(pattern: string): Condition[];
  /** Records in the view that neither belong to this one nor are named in its own events. */
  related?(db: Db, id: string): Promise<string[]>;
  /** Types of records that belong to this one, and whose events its history includes. */
  historyIncludes?: RecordType[];
}

const viewQueries = new WeakMap<Resource, { day: Day; run: QueryByIds<{ id: string }> }>();

/** The views of some records, from the tables as they are. */
export function readViews<View extends { id: string }>(
  resource: Resource<View>,
  db: Db,
  ids: string[],
  day: Day,
): Promise<View[]> {
  let query = viewQueries.get(resource);
  if (query?.day !== day) {
    query = { day, run: builtOnce((wanted) => resource.select(db, wanted, day).compile()) };
    viewQueries.set(resource, query);
  }
  return query.run(db, ids) as Promise<View[]>;
}

/** Such a word has no trigram and is in most rows, so one pass over the table is quickest. */
const TOO_SHORT_FOR_AN_INDEX = /^%[ -~]{1,2}%$/;

/** Whether a row of the resource's table has one word of a search. */
export function matchesOf(resource: Resource, pattern: string, role?: Role): Condition {
  const own = hasWord(pattern, role);
  const others = resource.alsoMatches?.(pattern);
  if (!others) return own;

  return TOO_SHORT_FOR_AN_INDEX.test(pattern)
    ? sql.join([own, ...others], sql` or `)
    : sql`id in ${idsMeetingAny(resource.type.table, [own, ...others])}`;
}

/** The list of a resource's live records, as a role sees it. */
export function listingOf(resource: Resource, role?: Role): Listing {
  return {
    name: resource.name,
    from: sql.table(resource.type.table),
    where: sql`resource = ${resource.name} and system_deleted_at is null
      and ${visibleTo(resource.type, role)}`,
    sorts: {
      [resource.displayIdField]: byRequiredColumn('number'),
      system_created_at: byColumn('system_created_at'),
      system_updated_at: byColumn('system_updated_at'),
      ...resource.sorts,
    },
    defaultSort: [resource.displayIdField, 'ASC'],
    filters: resource.filters,
    matches: (pattern) => matchesOf(resource, pattern, role),
    read: (db, ids, today) => readViews(resource, db, ids, today),
  };
}
