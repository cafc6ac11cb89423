import { sql } from 'kysely';
import { byColumn, describeSteps, idFilter, type HistoryEntry, type Listing } from '#platform/api';
import { NotFound } from '#platform/errors';
import type { RecordReader } from '#platform/eventing';
import { isUuid, type RecordTypes } from '#platform/records';
import type { Db } from '#platform/storage';
import type { EntryRow } from './entry.js';
import { eventsMatching } from './search.js';

export const eventSortsAndFilters = {
  sorts: { at: byColumn('position') },
  filters: { record_id: idFilter('record_id') },
};

function belongsTo({ id, is_batch, position, last_position }: EntryRow) {
  return is_batch
    ? sql<boolean>`batch_id = ${id} and record_type <> 'request'`
    : sql<boolean>`position between ${position} and ${last_position}`;
}

/** The list of one entry's events, each with its record's fields before and after. */
export async function entryEvents(
  db: Db,
  reader: RecordReader,
  types: RecordTypes,
  entryId: string,
): Promise<Listing<HistoryEntry>> {
  const query = db.selectFrom('audit_entries').selectAll().where('id', '=', entryId);
  const entry = isUuid(entryId) ? await query.executeTakeFirst() : undefined;
  if (!entry) throw new NotFound('Audit log entry not found');

  return {
    name: 'records',
    from: sql`events`,
    where: belongsTo(entry),
    ...eventSortsAndFilters,
    defaultSort: ['at', 'ASC'],
    matches: { where: (snapshot, patterns) => eventsMatching(snapshot, types, patterns) },

    async read(_, eventIds) {
      const events = await db
        .selectFrom('events')
        .select('record_id')
        .where(belongsTo(entry))
        .where('id', 'in', eventIds)
        .execute();

      const recordIds = events.map((event) => event.record_id);
      const steps = await reader.steps(db, recordIds, entry.last_position);
      const wanted = new Set(eventIds);
      const ofPage = steps.filter(({ event }) => wanted.has(event.id));
      return describeSteps(db, types, ofPage);
    },
  };
}
