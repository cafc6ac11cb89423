import { SetupError } from '../../errors.js';
import type { StoredEvent } from '../log/stored-event.js';
import { DamagedArchive, firstNameIn, readArchive, type Entry } from './archive.js';

/* What a backup holds, and under which names. This layout is permanent. */

const BACKUP_FORMAT = 1;

const MANIFEST = 'roomledger-backup.json';
const FILES = 'files/';
const LOG = 'log/';

/** A name in the file store, with nothing in it that could lead outside. */
const FILE_NAME = /^[\w-]+(\/\w[\w.-]*)+$/;

export function manifestEntry(): Entry {
  const manifest = { format: BACKUP_FORMAT, made_at: new Date().toISOString() };
  return { name: MANIFEST, content: Buffer.from(JSON.stringify(manifest)) };
}

export function fileEntry(name: string, content: Buffer): Entry {
  return { name: FILES + name, content };
}

/** A run of events, one JSON object to a line. */
export function logEntry(events: StoredEvent[]): Entry {
  const first = String(events[0]?.position).padStart(12, '0');
  const lines = events.map((event) => `${JSON.stringify(event)}\n`);
  return { name: `${LOG}${first}.jsonl`, content: Buffer.from(lines.join('')) };
}

function parse<Value>(text: string): Value {
  try {
    return JSON.parse(text) as Value;
  } catch {
    throw new DamagedArchive('a part of it is not JSON');
  }
}

function checkManifest({ name, content }: Entry): void {
  if (name !== MANIFEST) throw new DamagedArchive(`it does not start with ${MANIFEST}`);

  if (parse<{ format?: unknown } | null>(content.toString())?.format !== BACKUP_FORMAT) {
    throw new SetupError('This backup can only be read by a newer Roomledger.');
  }
}

export async function isBackup(file: string): Promise<boolean> {
  return (await firstNameIn(file)) === MANIFEST;
}

export interface ContentsReader {
  file(name: string, content: Buffer): Promise<void> | void;
  events(events: StoredEvent[]): Promise<void> | void;
}

/** Returns the archive's checksum, which also identifies it. */
export function readContents(file: string, reader: ContentsReader): Promise<string> {
  let isFirst = true;

  return readArchive(file, (entry) => {
    const { name, content } = entry;
    if (isFirst) {
      isFirst = false;
      return checkManifest(entry);
    }

    if (name.startsWith(LOG)) {
      const lines = content.toString().split('\n').filter(Boolean);
      return reader.events(lines.map((line) => parse<StoredEvent>(line)));
    }
    if (!name.startsWith(FILES) || !FILE_NAME.test(name.slice(FILES.length))) {
      throw new DamagedArchive('it has an entry that no backup has');
    }
    return reader.file(name.slice(FILES.length), content);
  });
}
