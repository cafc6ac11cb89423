import { Injectable } from '@nestjs/common';
import { Database } from '../../storage/database/connect.js';
import { FileStore } from '../../storage/files/file-store.js';
import { Keyring } from '../../storage/keys/keyring.js';
import { RecordReader } from '../reading/record-reader.js';
import { RecordTypes } from '../../records/record-types.js';
import { erasingEventTypes, erasureEvents } from '../reading/erasure-events.js';

declare module '../../storage/database/tables.js' {
  interface Tables {
    /** The erasing events whose job is done. If a row is lost, the job merely runs again. */
    finished_erasures: { event_id: string };
  }
}

/** The job that makes an erasure final: it replaces the key with a tombstone, and removes the files. */
@Injectable()
export class ShreddingJob {
  readonly name = 'finish-erasure';
  readonly follows: string[];

  constructor(
    private readonly db: Database,
    private readonly types: RecordTypes,
    private readonly reader: RecordReader,
    private readonly keyring: Keyring,
    private readonly files: FileStore,
  ) {
    this.follows = erasingEventTypes(types);
  }

  async run(id: string): Promise<void> {
    const events = await erasureEvents(this.db, this.types)
      .select('id as event_id')
      .where('record_id', '=', id)
      .execute();
    // The job may be left over from another database, so the log must confirm the erasure.
    if (events.length === 0) return;

    await this.keyring.destroy(id);
    for (const name of await this.erasedFilesOf([id])) await this.files.remove(name);

    await this.db
      .insertInto('finished_erasures')
      .values(events)
      .onConflict((done) => done.doNothing())
      .execute();
  }

  async unfinished(): Promise<string[]> {
    const events = await erasureEvents(this.db, this.types)
      .leftJoin('finished_erasures', 'event_id', 'events.id')
      .select('record_id')
      .where('event_id', 'is', null)
      .execute();
    return events.map((event) => event.record_id);
  }

  /** The keys and files that the log has erased up to a position, whether or not the jobs have run. */
  async erasedUpTo(position: number): Promise<{ keyIds: string[]; files: string[] }> {
    const events = await erasureEvents(this.db, this.types)
      .select('record_id')
      .distinct()
      .where('position', '<=', position)
      .execute();

    const keyIds = events.map((event) => event.record_id);
    return { keyIds, files: await this.erasedFilesOf(keyIds) };
  }

  async anyErasedAfter(position: number): Promise<boolean> {
    const later = erasureEvents(this.db, this.types).select('id').where('position', '>', position);
    return (await later.limit(1).execute()).length > 0;
  }

  private async erasedFilesOf(ids: string[]): Promise<string[]> {
    const records = await this.reader.fold(this.db, ids);
    return records.flatMap(({ type, state }) => type.erasure?.files?.(state) ?? []);
  }
}
