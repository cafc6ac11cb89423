import { ENTRIES_POSTED } from '#platform/records';
import { buckets, recordTypes } from '../../../src/app-module.js';
import { readContents } from '../../../src/platform/eventing/backup/contents.js';
import {
  EMPTY_COMMIT_TYPE,
  type StoredEvent,
} from '../../../src/platform/eventing/log/stored-event.js';

const eventKind = (record: string, type: string, version: number) =>
  `${type} of a ${record}, version ${version}`;
const fileKind = (bucket: string) => `a file in ${bucket}`;

const ENVELOPES: Record<string, (event: StoredEvent) => unknown> = {
  'sealed fields': (event) => event.sealed,
  'entries that a closed month made permanent': (event) => event.type === ENTRIES_POSTED,
  'a batch': (event) => event.commit.batchId,
  'an idempotency record on a change': (event) =>
    event.receipt && event.record.type !== EMPTY_COMMIT_TYPE,
  'an idempotency record alone': (event) => event.record.type === EMPTY_COMMIT_TYPE,
};

function storableKinds(): string[] {
  const events = recordTypes.all.flatMap(({ name, events, deletion = {} }) => [
    ...Object.entries(events).map(([type, upgrades]) => eventKind(name, type, upgrades.length + 1)),
    ...Object.values<string>(deletion).map((type) => eventKind(name, type, 1)),
  ]);
  return [...events, ...Object.keys(ENVELOPES), ...buckets.map(({ name }) => fileKind(name))];
}

/** The kinds of event and file that this release can store, and that none of the archives holds. */
export async function kindsMissingFrom(archives: string[]): Promise<string[]> {
  const missing = new Set(storableKinds());

  for (const archive of archives) {
    await readContents(archive, {
      file: (name) => void missing.delete(fileKind(name.split('/')[0])),
      events(events) {
        for (const event of events) {
          missing.delete(eventKind(event.record.type, event.type, event.schemaVersion));
          for (const [kind, isIn] of Object.entries(ENVELOPES)) {
            if (isIn(event)) missing.delete(kind);
          }
        }
      },
    });
  }
  return [...missing];
}
