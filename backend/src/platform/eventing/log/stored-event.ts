import type { JsonObject } from '../../storage/json.js';

/** The version of the envelope below. A payload has a version of its own, `schemaVersion`. */
export const EVENT_FORMAT = 1;

/** An event as both logs keep it. This shape is permanent: fields may be added, never changed. */
export interface StoredEvent {
  /** The place in the one log of the whole business, counted from 1 without gaps. */
  position: number;
  /** A UUID, fresh for each attempt to write the event. */
  id: string;
  type: string;
  schemaVersion: number;
  /** The record that the event is about, and the version (from 1) that it gives that record. */
  record: { type: string; id: string; version: number };
  commit: StoredCommit;
  /** The fields that say nothing about a person. */
  data: JsonObject;
  /** The remaining fields, if there are any. */
  sealed: SealedFields | null;
  /** Present on the last event of a commit whose request carried an idempotency key. */
  receipt: IdempotencyRecord | null;
}

/** What all the events of one command share. */
export interface StoredCommit {
  id: string;
  /** The position of the commit's last event, so a reader can tell when it has all of them. */
  end: number;
  command: string;
  /** The member of staff who gave the command, or null for the product itself. */
  actorId: string | null;
  /** An ISO 8601 instant in UTC, with milliseconds. It never decreases along the log. */
  at: string;
  /** Groups the commits of one large piece of work, such as an import. */
  batchId: string | null;
}

export interface SealedFields {
  /** The id of the person whose key opens the fields. */
  key: string;
  /** Base64 of the AES-256-GCM nonce, ciphertext and tag, authenticated with the event's id. */
  box: string;
}

/** Lets a repeated request be recognised and answered, from the log alone. */
export interface IdempotencyRecord {
  /** SHA-256 of the actor, the route and the caller's key. */
  key: string;
  /** A keyed hash of the request, without its passwords. */
  request: string;
  result: { ids: string[]; warnings: string[] };
}

/**
 * The record type of an event that exists only to carry the receipt of a command that changed
 * nothing. It has no state and no table.
 */
export const EMPTY_COMMIT_TYPE = 'request';
