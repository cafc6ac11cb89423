import { sql } from 'kysely';
import { termName } from '#common/terms';
import { describeSteps, type HistoryEntry } from '#platform/api';
import { maskFor } from '#platform/auth';
import { pagesOf } from '#platform/storage';
import { exportLayouts, type ExportContext, type ExportLayout } from '#modules/exports';
import { ENTRY_ID, type AuditEntry } from './entry.js';

interface EntryEvent {
  entry: AuditEntry;
  /** Absent for an entry that has no event about a record. */
  event?: HistoryEntry;
}

interface EventRow {
  entry_id: string;
  event_id: string | null;
  record_id: string | null;
}

const eventsIn = (entryIds: string[]) => sql<EventRow>`
  select entry.id as entry_id, event.id as event_id, record_id
  from unnest(${entryIds}::uuid[]) with ordinality as given (id, place)
  join audit_entries as entry using (id)
  left join lateral (
    select id, record_id, position from events
    where position between entry.position and entry.last_position
      and ${ENTRY_ID} = entry.id and record_type <> 'request'
    order by position
  ) as event on true
  order by place, event.position`;

/** Each entry's events, oldest first. The events are read in pages, since a batch can have very many. */
async function* eventsOfEntries(
  entries: AuditEntry[],
  { snapshot, reader, types }: ExportContext,
): AsyncGenerator<EntryEvent> {
  const entriesById = new Map(entries.map((entry) => [entry.id, entry]));

  for await (const page of pagesOf(snapshot, eventsIn([...entriesById.keys()]))) {
    const recordIds = new Set(page.flatMap(({ record_id }) => record_id ?? []));
    const wanted = new Set(page.map(({ event_id }) => event_id));

    const steps = await reader.steps(snapshot, [...recordIds]);
    const ofPage = steps.filter(({ event }) => wanted.has(event.id));
    const described = await describeSteps(snapshot, types, ofPage);
    const events = new Map(described.map((event) => [event.id, event]));

    for (const { entry_id, event_id } of page) {
      const entry = entriesById.get(entry_id);
      if (entry) yield { entry, event: events.get(event_id ?? '') };
    }
  }
}

interface Line extends EntryEvent {
  change?: HistoryEntry['changes'][number];
}

function formatChange({ change }: Line, side: 'before' | 'after') {
  const value = change?.[side];
  return change?.is_option && typeof value === 'string' ? termName(value) : value;
}

/** A line for each field that changed, so that a spreadsheet can filter by field or by record. */
const layout: ExportLayout<AuditEntry, Line> = {
  columns: [
    { label: 'When', kind: 'instant', value: ({ entry, event }) => event?.at ?? entry.at },
    { label: 'Who', kind: 'text', value: ({ entry }) => entry.actor?.name ?? 'Roomledger' },
    { label: 'Summary', kind: 'text', value: ({ entry }) => entry.summary },
    { label: 'Event', kind: 'text', value: ({ event }) => event?.summary },
    { label: 'Record ID', kind: 'text', value: ({ event }) => event?.record.display_id },
    { label: 'Record', kind: 'text', value: ({ event }) => event?.record.label },
    { label: 'Field', kind: 'text', value: ({ change }) => change?.label },
    { label: 'Before', kind: 'text', value: (line) => formatChange(line, 'before') },
    { label: 'After', kind: 'text', value: (line) => formatChange(line, 'after') },
    { label: 'Entry ID', kind: 'text', value: ({ entry }) => entry.id },
  ],

  async *linesOf(entries, context) {
    for await (const line of eventsOfEntries(entries, context)) {
      const changes = maskFor(context.caller, line.event?.changes ?? []);
      yield* changes.length > 0 ? changes.map((change) => ({ ...line, change })) : [line];
    }
  },
};

export const auditExportLayout = exportLayouts.extend({ list: 'events', layout: () => layout });
