import { redact, TEXT_REDACTED } from './redaction.js';
import { displayId } from './ids.js';
import {
  ownerFieldOf,
  type DomainEvent,
  type LoadedRecord,
  type Numbered,
  type RecordType,
  type AuditStamp,
} from './record-type.js';

/** The payload of every type's deleting event. */
export interface DeletionData {
  deleted_with: string;
}

/** Any record that posts to the journal gets this event once a change to it meets a closed month. */
export const ENTRIES_POSTED = 'EntriesPosted';

/** A record before its first event. */
export function blankRecord<State extends Numbered>(
  type: RecordType<State>,
  id: string,
  created: AuditStamp,
): LoadedRecord<State> {
  return { type, id, version: 0, state: {} as State, created, updated: created, deleted: null };
}

/** Deleting, restoring, redacting and posting mean the same for every type, so `evolve` never sees those events. */
export function applyEvent<State extends Numbered>(
  record: LoadedRecord<State>,
  event: DomainEvent,
  stamp: AuditStamp,
): LoadedRecord<State> {
  const { type, id, created } = record;
  let { state, deleted, postedEntries } = record;

  switch (event.type) {
    case type.deletion?.deleted:
      deleted = { ...stamp, with: (event.data as DeletionData).deleted_with };
      break;
    case type.deletion?.restored:
      deleted = null;
      break;
    case TEXT_REDACTED:
      state = redact(state, event.data);
      postedEntries &&= redact(postedEntries, event.data);
      break;
    case ENTRIES_POSTED:
      postedEntries = [...(postedEntries ?? []), ...(event.data as { entries: object[] }).entries];
      break;
    default:
      state = type.evolve(state, event);
  }
  const version = record.version + 1;
  return { type, id, version, state, created, updated: stamp, deleted, postedEntries };
}

export function displayIdOf({ type, state }: LoadedRecord): string {
  return displayId(type.displayPrefix, state.number, type.displayDigits);
}

/** Names a record in a message: `Marina Court (P-0001)`. */
export function describeRecord(record: LoadedRecord): string {
  return `${record.type.label(record.state)} (${displayIdOf(record)})`;
}

export function parentIdOf({ type, state }: LoadedRecord): string | undefined {
  const field = ownerFieldOf(type);
  return field && (state as Numbered & Record<string, string>)[field];
}

/** What a resource calls one of its records: a contact is a "landlord" among the landlords. */
export function nounIn(type: RecordType, resource: string): string {
  return type.nouns?.[resource] ?? type.noun.one;
}
