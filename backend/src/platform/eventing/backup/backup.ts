import { Inject, Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { Database } from '../../storage/database/connect.js';
import type { Db } from '../../storage/database/tables.js';
import { ShreddingJob } from '../erasure/shredding.js';
import { SetupError } from '../../errors.js';
import { RecordTypes } from '../../records/record-types.js';
import { BUCKETS, type Bucket } from '../../storage/files/buckets.js';
import { FileStore } from '../../storage/files/file-store.js';
import { TOMBSTONE } from '../../storage/keys/keyring.js';
import { lockCheckpoint, readCheckpoint } from '../log/checkpoint.js';
import { PostgresEventLog } from '../log/postgres-log.js';
import { RemoteLog } from '../log/remote-log.js';
import { writeArchive, type Entry } from './archive.js';
import { checkBackup } from './check-backup.js';
import { fileEntry, logEntry, manifestEntry } from './contents.js';
import { checkDestination } from './destination.js';

const EVENTS_PER_ENTRY = 1000;

export interface BackupReport {
  events: number;
  files: number;
  bytes: number;
  /** Files that the store has lost. They must not stop everything else from being backed up. */
  missing: string[];
}

class ErasedDuringBackup extends Error {}

type Add = (entry: Entry) => Promise<void>;

/**
 * Writes the log up to one position, with every file that those events need, while others write.
 *
 * A file is stored before the event that names it, so copying files after the position is fixed
 * finds them all, unless a later event has had one removed. Transient files are therefore copied
 * while writers wait. Most are copied beforehand, which keeps that wait short.
 */
@Injectable()
export class Backup {
  constructor(
    private readonly db: Database,
    private readonly remote: RemoteLog,
    private readonly files: FileStore,
    private readonly shredding: ShreddingJob,
    private readonly types: RecordTypes,
    @Inject(BUCKETS) private readonly buckets: Bucket[],
  ) {}

  /**
   * Restarts after a concurrent erasure, since the copy may hold erased data or lack a file.
   * `beforeEntry` can end the backup by throwing.
   */
  async writeTo(file: string, beforeEntry?: () => Promise<void>): Promise<BackupReport> {
    for (;;) {
      try {
        return await this.attempt(file, beforeEntry);
      } catch (error) {
        if (!(error instanceof ErasedDuringBackup)) throw error;
      }
    }
  }

  private async attempt(file: string, beforeEntry?: () => Promise<void>): Promise<BackupReport> {
    const start = (await readCheckpoint(this.db)).position;
    const erased = await this.shredding.erasedUpTo(start);
    const excluded = new Set(erased.files);
    const transient = this.buckets.filter((bucket) => bucket.isTransient);
    const permanent = this.buckets.filter((bucket) => !bucket.isTransient);
    const copied = new Set<string>();
    let position = 0;
    let needed: string[] = [];

    const fill = async (write: Add) => {
      const add: Add = async (entry) => {
        await beforeEntry?.();
        await write(entry);
      };
      await add(manifestEntry());
      // The job that puts these in the store may not have run yet.
      for (const name of erased.keyIds.map((id) => `keys/${id}`)) {
        await add(fileEntry(name, TOMBSTONE));
        copied.add(name);
      }
      await this.copyFiles(transient, copied, excluded, add);
      position = await this.db.transaction().execute(async (transaction) => {
        // A backup that is suspended, or whose disk hangs, must fail rather than stop all writing.
        await sql`set local idle_in_transaction_session_timeout = '8s'`.execute(transaction);
        const checkpoint = await lockCheckpoint(transaction);
        await this.copyFiles(transient, copied, excluded, add);
        needed = await this.neededFiles(transaction);
        return checkpoint.position;
      });
      // A mistyped setting must not put an empty archive in the place of a good one.
      if (position === 0) {
        throw new SetupError(
          'This installation is empty, so no backup was made; check its settings.',
        );
      }
      await this.copyFiles(permanent, copied, excluded, add);
      await this.copyLog(position, copied, add);
      if (await this.shredding.anyErasedAfter(start)) throw new ErasedDuringBackup();
    };

    await checkDestination(file);
    const bytes = await writeArchive(file, fill, (written) => checkBackup(written, this.types));
    return {
      events: position,
      files: copied.size,
      bytes,
      missing: needed.filter((name) => !copied.has(name)),
    };
  }

  private async neededFiles(db: Db): Promise<string[]> {
    const names: string[][] = [];
    for (const bucket of this.buckets) {
      const rows = (await bucket.needed?.execute(db))?.rows ?? [];
      names.push(rows.map(({ name }) => `${bucket.name}/${name}`));
    }
    return names.flat();
  }

  private async copyFiles(
    buckets: Bucket[],
    copied: Set<string>,
    excluded: Set<string>,
    add: Add,
  ): Promise<void> {
    for (const bucket of buckets) {
      for await (const { name, isTemporary } of this.files.list(bucket.name)) {
        if (isTemporary || copied.has(name) || excluded.has(name)) continue;

        const content = await this.files.read(name);
        if (!content) continue;

        await add(fileEntry(name, content));
        copied.add(name);
      }
    }
  }

  private async copyLog(position: number, copied: Set<string>, add: Add): Promise<void> {
    const local = new PostgresEventLog(this.db);

    for (let after = 0; after < position; after += EVENTS_PER_ENTRY) {
      const count = Math.min(EVENTS_PER_ENTRY, position - after);
      const events = await (this.remote.log?.readKnown(after, count) ?? local.read(after, count));
      if (events.at(-1)?.position !== after + count) {
        throw new SetupError(`The log lacks events after ${after}, so no backup was made.`);
      }

      const unreadable = events.find(({ sealed }) => sealed && !copied.has(`keys/${sealed.key}`));
      if (unreadable) {
        throw new SetupError(
          `The key keys/${unreadable.sealed?.key} is missing, so no backup was made.`,
        );
      }
      await add(logEntry(events));
    }
  }
}
