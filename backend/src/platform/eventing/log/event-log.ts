import { TooLarge } from '../../errors.js';
import type { StoredEvent } from './stored-event.js';

/** The one ordered log. Every method throws `StoreUnavailable` when its store does not answer. */
export interface EventLog {
  /** The position of the last event, or 0 when the log is empty. */
  head(): Promise<number>;

  /** Up to `limit` events that follow the position `after`, in order. */
  read(after: number, limit: number): Promise<StoredEvent[]>;

  /**
   * Adds all of the events or none. Their positions are consecutive, and the first must directly
   * follow the head: otherwise this throws `LogConflict`.
   */
  append(events: StoredEvent[]): Promise<void>;
}

/** Another writer got there first. */
export class LogConflict extends Error {
  override name = 'LogConflict';
}

/**
 * EventStoreDB takes 1 MiB in one append. Both logs keep to it, so that data can always move from
 * one to the other.
 */
export const MAX_APPEND_BYTES = 1024 * 1024;

/** Slightly more than either log needs for the events, since it counts their field names too. */
export function appendSize(events: StoredEvent[]): number {
  return Buffer.byteLength(JSON.stringify(events));
}

export function assertFitsOneAppend(events: StoredEvent[]): void {
  if (appendSize(events) > MAX_APPEND_BYTES) {
    throw new TooLarge('This change is too large to record in one step. Make it in smaller parts.');
  }
}
