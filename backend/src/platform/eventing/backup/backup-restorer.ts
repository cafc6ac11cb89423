import { Inject, Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { Writer } from '../commands/writer.js';
import { Database } from '../../storage/database/connect.js';
import { SetupError } from '../../errors.js';
import { BUCKETS, type Bucket } from '../../storage/files/buckets.js';
import { FileStore } from '../../storage/files/file-store.js';
import { INSTALLATION_SECRET } from '../../storage/keys/installation-secret.js';
import { moveCheckpoint } from '../log/checkpoint.js';
import { appendSize, MAX_APPEND_BYTES, type EventLog } from '../log/event-log.js';
import { PostgresEventLog } from '../log/postgres-log.js';
import { RemoteLog } from '../log/remote-log.js';
import type { StoredEvent } from '../log/stored-event.js';
import { readContents } from './contents.js';

declare module '../../storage/database/tables.js' {
  interface Tables {
    /** Where a restored log ended. What was still to be done there may have been done since. */
    restores: { position: number; restored_at: string };
  }
}

/** Holds the archive's checksum for as long as a restore is under way. */
const RESTORE_MARKER = 'secrets/unfinished-restore';

/** Gathers events into appends that hold whole commits only, and are as large as a log allows. */
class Appender {
  private ready: StoredEvent[] = [];
  private readyBytes = 0;
  private commit: StoredEvent[] = [];

  constructor(private readonly log: EventLog) {}

  async add(event: StoredEvent): Promise<void> {
    this.commit.push(event);
    if (event.position !== event.commit.end) return;

    const bytes = appendSize(this.commit);
    if (this.readyBytes + bytes > MAX_APPEND_BYTES) await this.flush();
    this.ready.push(...this.commit.splice(0));
    this.readyBytes += bytes;
  }

  async flush(): Promise<void> {
    await this.log.append(this.ready.splice(0));
    this.readyBytes = 0;
  }
}

/**
 * Loads a backup into an empty installation. An append to EventStoreDB cannot be undone, so an
 * interrupted restore is not rolled back. Nothing starts until it is run again with the same
 * archive.
 */
@Injectable()
export class BackupRestorer {
  constructor(
    private readonly db: Database,
    private readonly remote: RemoteLog,
    private readonly files: FileStore,
    private readonly writer: Writer,
    @Inject(BUCKETS) private readonly buckets: Bucket[],
  ) {}

  async refuseIfUnfinished(): Promise<void> {
    if (await this.files.read(RESTORE_MARKER)) {
      throw new SetupError('A restore into this installation has not finished; run it again.');
    }
  }

  /** Marks a restore as started, or throws and changes nothing. It needs no migration. */
  async begin(checksum: string): Promise<void> {
    const startedChecksum = (await this.files.read(RESTORE_MARKER))?.toString();
    if (startedChecksum === checksum) return;
    if (startedChecksum)
      throw new SetupError(
        'This installation holds a part of another backup; finish that restore.',
      );

    const occupied = await this.occupiedStore();
    if (occupied)
      throw new SetupError(`A backup needs an empty installation, but ${occupied} is in use.`);
    await this.files.writeIfAbsent(RESTORE_MARKER, Buffer.from(checksum));
  }

  async load(file: string, checksum: string): Promise<void> {
    const log = this.remote.log ?? new PostgresEventLog(this.db);
    const appender = new Appender(log);
    const loadedBefore = await log.head();
    let last: StoredEvent | undefined;

    const loaded = await readContents(file, {
      file: async (name, content) => {
        // Opening even an empty installation gives it a secret, which has signed nothing yet.
        if (name === INSTALLATION_SECRET) await this.files.remove(name);
        await this.files.writeIfAbsent(name, content);
      },
      async events(events) {
        for (const event of events) if (event.position > loadedBefore) await appender.add(event);
        last = events.at(-1) ?? last;
      },
    });
    if (loaded !== checksum) {
      throw new SetupError(
        `The archive ${file} was replaced while it was being restored; start again on empty stores.`,
      );
    }
    await appender.flush();

    if (last && !this.remote.log) await moveCheckpoint(this.db, last);
    await this.writer.rebuild();
    await this.db
      .insertInto('restores')
      .values({ position: last?.position ?? 0, restored_at: new Date().toISOString() })
      .execute();
    await this.files.remove(RESTORE_MARKER);
  }

  private async occupiedStore(): Promise<string | undefined> {
    if (await this.remote.log?.head()) return 'its event store';

    const { rows } = await sql`select where to_regclass('events') is not null`.execute(this.db);
    if (rows.length > 0 && (await new PostgresEventLog(this.db).head()) > 0) return 'its database';

    for (const bucket of this.buckets) {
      for await (const { name, isTemporary } of this.files.list(bucket.name)) {
        if (name !== INSTALLATION_SECRET && !isTemporary) return 'its file store';
      }
    }
    return undefined;
  }
}
