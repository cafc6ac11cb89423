import { sql } from 'kysely';
import { capitalise } from '../../../../../common/terms.js';
import { anyOf, inWords, lookUp, type Db, type RecordTypes } from '../../../platform/index.js';
import {
  batchSentenceOf,
  importSentenceOf,
  mainOf,
  sentenceOf,
  type Happening,
} from '../activity/sentence.js';
import { nameRecords } from '../named-records.js';
import { ENTRY_ID, type AuditEntry, type EntryRow, type EventCount } from './entry.js';

/** A batch is put into words from how it begins, and from its counts. */
const BATCH_SAMPLE = 20;

/** A download is told of by its document. */
const SUBJECT = sql`case when record_type = 'download' then (data ->> 'document_id')::uuid
  else record_id end`;

/** The events that each sentence is made from. A commit's are a range of the primary key. */
async function eventsToTellOf(db: Db, ids: string[]) {
  const { rows } = await sql<{ entry_id: string; type: string; record_id: string }>`
    select entry.id as entry_id, type, record_id
    from audit_entries as entry, lateral (
      select position, type, ${SUBJECT} as record_id from events
      where position >= entry.position and ${ENTRY_ID} = entry.id and position <=
        case when is_batch then entry.position + ${BATCH_SAMPLE} else last_position end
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
      return { type, label: capitalise(inWords(type)), count };
    })
    .sort((a, b) => b.count - a.count);
}

function sentenceFor(entry: EntryRow, actor: string, happenings: Happening[]) {
  if (!entry.is_batch) return sentenceOf(actor, entry.command, happenings);

  const ofImport = importSentenceOf(actor, entry.command, happenings, entry.event_counts);
  if (ofImport) return ofImport;

  const main = mainOf(entry.command, happenings);
  const count = countsOf(entry).find(({ type }) => type === main?.eventType)?.count ?? 1;
  return main && batchSentenceOf(actor, main, count);
}

export async function readEntries(
  db: Db,
  types: RecordTypes,
  ids: string[],
): Promise<AuditEntry[]> {
  const [entries, events] = await Promise.all([
    db.selectFrom('audit_entries').selectAll().where('id', '=', anyOf(ids)).execute(),
    eventsToTellOf(db, ids),
  ]);
  const [records, actors] = await Promise.all([
    nameRecords(db, types, 'admin', [...new Set(events.map((event) => event.record_id))]),
    lookUp(db, types, [...new Set(entries.flatMap((entry) => entry.actor_id ?? []))]),
  ]);

  const happenings = new Map(ids.map((id): [string, Happening[]] => [id, []]));
  for (const { entry_id, type, record_id } of events) {
    const record = records.get(record_id);
    if (record) happenings.get(entry_id)?.push({ eventType: type, record });
  }

  return entries.map((entry) => {
    const { id, at, actor_id, command, is_batch } = entry;
    const name = actors.get(actor_id ?? '')?.label ?? 'Roomledger';
    const counts = countsOf(entry);
    const sentence = sentenceFor(entry, name, happenings.get(id) ?? []) ?? [
      { text: `${name}: ${inWords(command)}`, record: null },
    ];

    return {
      id,
      at,
      actor: actor_id === null ? null : { id: actor_id, name },
      command,
      summary: sentence.map(({ text }) => text).join(''),
      sentence,
      is_batch,
      event_count: counts.reduce((total, { count }) => total + count, 0),
      counts,
    };
  });
}
