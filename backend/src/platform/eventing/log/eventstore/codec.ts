import { jsonEvent, type EventData, type RecordedEvent } from '@eventstore/db-client';
import { SetupError } from '../../../errors.js';
import type { JsonObject } from '../../../storage/json.js';
import { EVENT_FORMAT, type StoredEvent } from '../stored-event.js';

/** The part of the envelope for which EventStoreDB has no field of its own. It is permanent. */
interface Metadata extends Omit<StoredEvent, 'position' | 'id' | 'type' | 'data'> {
  format: number;
}

/** Positions count from 1 and revisions from 0. */
export const positionOf = (revision: bigint): number => Number(revision) + 1;
export const revisionOf = (position: number): bigint => BigInt(position - 1);

export function encode(event: StoredEvent): EventData {
  const { id, type, data, schemaVersion, record, commit, sealed, receipt } = event;
  const metadata = {
    format: EVENT_FORMAT,
    schemaVersion,
    record,
    commit,
    sealed,
    receipt,
  } satisfies Metadata;
  return jsonEvent({ id, type, data, metadata });
}

export function decode(recorded: RecordedEvent): StoredEvent {
  const { id, type, streamId } = recorded;
  const metadata: unknown = recorded.metadata;
  const data: unknown = recorded.data;
  const position = positionOf(recorded.revision);
  const subject = `Event ${position} of the EventStoreDB stream "${streamId}"`;

  if (isObject(metadata) && typeof metadata.format === 'number' && metadata.format > EVENT_FORMAT) {
    throw new SetupError(
      `${subject} has format ${metadata.format} and needs a newer release of Roomledger.`,
    );
  }
  if (!recorded.isJson || !isObject(data) || !isMetadata(metadata)) {
    throw new SetupError(
      `${subject} was not written by Roomledger, which needs the stream to itself.`,
    );
  }

  const { schemaVersion, record, commit, sealed, receipt } = metadata;
  return { position, id, type, schemaVersion, record, commit, data, sealed, receipt };
}

function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isMetadata(value: unknown): value is Metadata {
  return (
    isObject(value) &&
    value.format === EVENT_FORMAT &&
    typeof value.schemaVersion === 'number' &&
    isObject(value.record) &&
    isObject(value.commit) &&
    (value.sealed === null || isObject(value.sealed)) &&
    (value.receipt === null || isObject(value.receipt))
  );
}
