import { EMPTY_COMMIT_TYPE, type StoredEvent } from '../log/stored-event.js';
import { pendingUpgrades } from '../reading/event-codec.js';
import type { RecordTypes } from '../../records/record-types.js';
import { DamagedArchive } from './archive.js';
import { readContents } from './contents.js';

export interface BackupSummary {
  checksum: string;
  events: number;
  files: number;
}

/** Reads a whole backup and touches no store. It throws unless this release can restore it. */
export async function checkBackup(file: string, types: RecordTypes): Promise<BackupSummary> {
  const files = new Set<string>();
  const keysNeeded = new Set<string>();
  let last: StoredEvent | undefined;

  const checksum = await readContents(file, {
    file: (name) => void files.add(name),
    events(events) {
      for (const event of events) {
        if (event?.position !== (last?.position ?? 0) + 1)
          throw new DamagedArchive('its log has a gap');
        if (event.record.type !== EMPTY_COMMIT_TYPE) pendingUpgrades(types, event);
        if (event.sealed) keysNeeded.add(`keys/${event.sealed.key}`);
        last = event;
      }
    },
  });

  if (last && last.position !== last.commit.end)
    throw new DamagedArchive('its log ends within a commit');
  const missing = [...keysNeeded].find((key) => !files.has(key));
  if (missing) throw new DamagedArchive(`it lacks the key ${missing}`);

  return { checksum, events: last?.position ?? 0, files: files.size };
}
