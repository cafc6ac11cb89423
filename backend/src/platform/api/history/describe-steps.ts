import { capitalise } from '#common/terms';
import type { Db } from '../../storage/database/tables.js';
import { lookUpRecords, type RecordEntry } from '../../records/all-records.js';
import { displayIdOf, ENTRIES_POSTED, nounIn } from '../../records/fold.js';
import { idsIn } from '../../records/ids.js';
import type { Step } from '../../eventing/reading/record-reader.js';
import type { RecordTypes } from '../../records/record-types.js';
import { changesBetween, type LabelOf } from './changes.js';
import { isEdit } from './edits.js';
import type { HistoryEntry } from './history-entry.js';

/** `BulkCreateRooms` reads "bulk create rooms". */
export function humanise(name: string): string {
  const words = name.replace(/(?<=[a-z])(?=[A-Z])|-/g, ' ').toLowerCase();
  return words.replace(/\b(api|id)\b/g, (initials) => initials.toUpperCase());
}

/** Where several resources serve a type, the event is named for the one that has this record. */
function summaryOf({ event, after: { type, state } }: Step): string {
  if (event.type === ENTRIES_POSTED) return 'Posted in an open month';

  const words = humanise(event.type);
  const noun = nounIn(type, type.resource(state));
  return capitalise(type.nouns ? words.replace(type.noun.one, noun) : words);
}

const canBeEdited = (record?: RecordEntry) => record?.system_deleted_at === null && !record.erased;

function toEntry(step: Step, records: Map<string, RecordEntry>): HistoryEntry {
  const { event, before, after } = step;
  const { at, actorId } = event.commit;
  const labelOf: LabelOf = (id) => records.get(id)?.label ?? id;

  return {
    id: event.id,
    type: event.type,
    at,
    actor: actorId === null ? null : { id: actorId, name: labelOf(actorId) },
    summary: summaryOf(step),
    record: {
      resource: after.type.resource(after.state),
      id: after.id,
      display_id: displayIdOf(after),
      label: labelOf(after.id),
    },
    version: after.version,
    changes: changesBetween(before, after, labelOf),
    revertible: canBeEdited(records.get(after.id)) && isEdit(step),
  };
}

/** Turns events into history entries. People and records are shown under their current names. */
export async function describeSteps(
  db: Db,
  types: RecordTypes,
  steps: Step[],
): Promise<HistoryEntry[]> {
  const mentioned = idsIn(
    steps.map(({ event, before, after }) => [
      [event.commit.actorId, after.id],
      [before?.state, after.state],
    ]),
  );
  const records = await lookUpRecords(db, types, [...new Set(mentioned)]);
  return steps.map((step) => toEntry(step, records));
}
