import { sql, type RawBuilder } from 'kysely';
import { addDays, type Day } from '#common/calendar';
import {
  byColumn,
  choiceFilter,
  dayFilter,
  idFilter,
  type Filter,
  type Listing,
} from '#platform/api';
import { isUuid, type RecordTypes } from '#platform/records';
import type { Sentences } from '../sentences.js';
import { countKey, ENTRY_ID, eventTypesOf, type AuditEntry } from './entry.js';
import { readEntries } from './read-entries.js';
import { eventsMatching } from './search.js';

/** Stands for the product itself in the filter by person. */
export const SYSTEM_ACTOR = 'system';

/** Time never goes back along the log, so a range of days is a range of positions. */
function firstPositionOn(day: Day) {
  return sql`coalesce(
    (select position from events where at >= ${`${day}T00:00:00+08:00`} order by at, position limit 1),
    (select max(position) + 1 from events))`;
}

const hasEventWhere = (condition: RawBuilder<unknown>) =>
  sql`id in (select ${ENTRY_ID} from events where ${condition})`;

/** A record's entries include those of its comments and traces, such as a document's downloads. */
function recordFilter(types: RecordTypes): Filter {
  const tracesOf = (ids: unknown[]) =>
    types.all.flatMap(({ table, subjectField }) =>
      subjectField
        ? sql`array(select id from ${sql.table(table)} where ${sql.ref(subjectField)} = any(${ids}))`
        : [],
    );
  const withTraces = (ids: unknown[]) =>
    sql.join([sql`${ids}::uuid[]`, ...tracesOf(ids)], sql` || `);

  return {
    ...idFilter('record_id'),
    where: (ids) => hasEventWhere(sql`record_id = any(${withTraces(ids)})`),
  };
}

const actorFilter: Filter = {
  expects: `a UUID, or ${SYSTEM_ACTOR}`,
  read: (value) => (isUuid(value) || value === SYSTEM_ACTOR ? value : undefined),
  where: (values) => {
    const isBy = (value: unknown) =>
      value === SYSTEM_ACTOR ? sql`actor_id is null` : sql`actor_id = ${value}`;
    return sql.join([...values.map(isBy), sql`false`], sql` or `);
  },
};

/** Matches the entries that have an event of a chosen kind of record, or of a chosen type. */
function countsFilter(types: RecordTypes, by: 'kind' | 'type'): Filter {
  const all = types.all.flatMap((recordType) =>
    eventTypesOf(recordType).map((type) => ({ kind: recordType.name, type })),
  );
  return {
    ...choiceFilter(by, [...new Set(all.map((event) => event[by]))]),
    where: (values) => {
      const chosen = all.filter((event) => values.includes(event[by]));
      return sql`event_counts ?| ${chosen.map(({ kind, type }) => countKey(kind, type))}::text[]`;
    },
  };
}

export function auditLog(types: RecordTypes, sentences: Sentences): Listing<AuditEntry> {
  return {
    name: 'events',
    from: sql`audit_entries`,
    where: sql`true`,
    sorts: { at: byColumn('position') },
    defaultSort: ['at', 'DESC'],
    filters: {
      actor_id: actorFilter,
      record_id: recordFilter(types),
      kind: countsFilter(types, 'kind'),
      type: countsFilter(types, 'type'),
      from: dayFilter((day) => sql`position >= ${firstPositionOn(day)}`),
      to: dayFilter((day) => sql`position < ${firstPositionOn(addDays(day, 1))}`),
    },
    matches: {
      where: async (db, patterns) => hasEventWhere(await eventsMatching(db, types, patterns)),
    },
    read: (db, ids) => readEntries(db, types, sentences, ids),
  };
}
