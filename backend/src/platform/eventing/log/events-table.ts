import type { JsonObject } from '../../storage/json.js';
import type { IdempotencyRecord, SealedFields, StoredEvent } from './stored-event.js';

export interface EventRow {
  position: number;
  id: string;
  type: string;
  schema_version: number;
  record_type: string;
  record_id: string;
  record_version: number;
  commit_id: string;
  commit_end: number;
  command: string;
  actor_id: string | null;
  at: string;
  batch_id: string | null;
  data: JsonObject;
  sealed: SealedFields | null;
  receipt: IdempotencyRecord | null;
}

declare module '../../storage/database/tables.js' {
  interface Tables {
    events: EventRow;
  }
}

export function toEventRow(event: StoredEvent): EventRow {
  return {
    position: event.position,
    id: event.id,
    type: event.type,
    schema_version: event.schemaVersion,
    record_type: event.record.type,
    record_id: event.record.id,
    record_version: event.record.version,
    commit_id: event.commit.id,
    commit_end: event.commit.end,
    command: event.commit.command,
    actor_id: event.commit.actorId,
    at: event.commit.at,
    batch_id: event.commit.batchId,
    data: event.data,
    sealed: event.sealed,
    receipt: event.receipt,
  };
}

export function fromEventRow(row: EventRow): StoredEvent {
  return {
    position: row.position,
    id: row.id,
    type: row.type,
    schemaVersion: row.schema_version,
    record: { type: row.record_type, id: row.record_id, version: row.record_version },
    commit: {
      id: row.commit_id,
      end: row.commit_end,
      command: row.command,
      actorId: row.actor_id,
      at: row.at,
      batchId: row.batch_id,
    },
    data: row.data,
    sealed: row.sealed,
    receipt: row.receipt,
  };
}
