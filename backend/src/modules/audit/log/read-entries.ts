import { sql } from 'kysely';
import { sumOf } from '#common/money';
import { capitalise } from '#common/terms';
import { humanise } from '#platform/api';
import { lookUpRecords, nameRecords, type RecordTypes } from '#platform/records';
import { anyOf, type Db } from '#platform/storage';
import type { RecordEvent, Sentences } from '../sentences.js';
import { ENTRY_ID, type AuditEntry, type EntryRow, type EventCount } from './entry.js';

/** A batch's sentence is made from this many of its first events, and from its counts. */
const BATCH_SAMPLE_SIZE = 20;

/** The events that each sentence is made from. A commit's events are a range of the primary key. */
async function readSentenceEvents(db: Db, ids: string[]) {
  const { rows } = await sql<{ entry_id: string; type: string; record_id: string }>`
    select entry.id as entry_id, type, record_id
    from audit_entries as entry, lateral (
      select position, type, record_id from events
      where position >= entry.position and ${ENTRY_ID} = entry.id and position <=
        case when is_batch then entry.position + ${BATCH_SAMPLE_SIZE} else last_position end
      order by position
    ) as event
    where entry.id = ${anyOf(ids)}
    order by event.position`.execute(db);
  return rows;
}

function countsOf({ event_counts }: EntryRow): EventCount[] {
  return Object.entries(event_counts)
    .map(([key, count]) => {
      const type = key.slice(key.indexOf('.') + 1);
      return { type, label: capitalise(humanise(type)), count };
    })
    .sort((a, b) => b.count - a.count);
}

export async function readEntries(
  db: Db,
  types: RecordTypes,
  sentences: Sentences,
  ids: string[],
): Promise<AuditEntry[]> {
  const [entries, events] = await Promise.all([
    db.selectFrom('audit_entries').selectAll().where('id', '=', anyOf(ids)).execute(),
    readSentenceEvents(db, ids),
  ]);
  const [records, actors] = await Promise.all([
    nameRecords(db, types, 'admin', [...new Set(events.map((event) => event.record_id))]),
    lookUpRecords(db, types, [...new Set(entries.flatMap((entry) => entry.actor_id ?? []))]),
  ]);

  const eventsByEntry = new Map(ids.map((id): [string, RecordEvent[]] => [id, []]));
  for (const { entry_id, type, record_id } of events) {
    const record = records.get(record_id);
    if (record) eventsByEntry.get(entry_id)?.push({ eventType: type, record });
  }

  return entries.map((entry) => {
    const { id, at, actor_id, command, is_batch } = entry;
    const name = actors.get(actor_id ?? '')?.label ?? 'Roomledger';
    const counts = countsOf(entry);
    const own = eventsByEntry.get(id) ?? [];
    const worded = is_batch
      ? sentences.forBatch(name, command, own, entry.event_counts)
      : sentences.forCommit(name, command, own);
    const sentence = worded ?? [{ text: `${name}: ${humanise(command)}`, record: null }];

    return {
      id,
      at,
      actor: actor_id === null ? null : { id: actor_id, name },
      command,
      summary: sentence.map(({ text }) => text).join(''),
      sentence,
      is_batch,
      event_count: sumOf(counts, ({ count }) => count),
      counts,
    };
  });
}
