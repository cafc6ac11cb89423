import { stat } from 'node:fs/promises';
import { Inject, Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import pg from 'pg';
import { Database } from '../database/connect.js';
import { DiskFull, StoreUnavailable, type DiskContent } from '../errors.js';
import { SETTINGS, type ServiceSettings } from '../service-settings.js';
import { ifPrompt } from './if-prompt.js';
import { measureDisk } from './measure-disk.js';
import type { DiskStatus } from './system-status.js';

async function measure(holds: DiskContent, folder: string): Promise<DiskStatus> {
  return { holds, ...(await measureDisk(folder)) };
}

const isFromDatabase = (error: unknown) =>
  error instanceof pg.DatabaseError ||
  (error instanceof StoreUnavailable && error.store === 'The database');

/** The room that is left for the data folder and for the database. */
@Injectable()
export class Disks {
  /** The disk of a server at DATABASE_URL cannot be measured, so only its errors tell. */
  private hasServerRunOut = false;

  constructor(
    private readonly db: Database,
    @Inject(SETTINGS) private readonly settings: ServiceSettings,
  ) {}

  /** Each disk once. One that does not answer is left out, and shows as its store being down. */
  async read(): Promise<DiskStatus[]> {
    if (this.hasServerRunOut) await ifPrompt(this.probeServer());

    const [folder, database] = await Promise.all([
      ifPrompt(measure('data_folder', this.settings.dataDir)),
      ifPrompt(this.ofDatabase()),
    ]);
    return [folder, database?.holds === 'database' ? database : undefined].filter((one) => !!one);
  }

  /** Keeps the reserve, on which the embedded database goes on serving reads and backups. */
  async checkRoomForCommands(): Promise<void> {
    const { databaseDir } = this.settings;
    if (!databaseDir || (await measure('database', databaseDir)).state !== 'full') return;
    throw new DiskFull(await this.contentOf(databaseDir));
  }

  async checkRoomForFiles(): Promise<void> {
    const { state, holds } = await measure('data_folder', this.settings.dataDir);
    if (state === 'full') throw new DiskFull(holds);
  }

  /** On a full disk PostgreSQL may stop, or fail in words that do not name the disk. */
  async explain(error: unknown): Promise<unknown> {
    const isOfFullDatabase = error instanceof DiskFull && error.holds === 'database';
    if (isOfFullDatabase && !this.settings.databaseDir) this.hasServerRunOut = true;
    if (!isOfFullDatabase && !isFromDatabase(error)) return error;

    const disk = await ifPrompt(this.ofDatabase());
    return disk?.state === 'full' ? new DiskFull(disk.holds, error) : error;
  }

  private async ofDatabase(): Promise<DiskStatus | undefined> {
    const { databaseDir } = this.settings;
    if (databaseDir) return measure(await this.contentOf(databaseDir), databaseDir);
    if (!this.hasServerRunOut) return undefined;
    return { holds: 'database', state: 'full', free_bytes: null, total_bytes: null };
  }

  /** The embedded database is on the data folder's disk, unless it has been given its own. */
  private async contentOf(databaseDir: string): Promise<DiskContent> {
    const [folder, database] = await Promise.all([stat(this.settings.dataDir), stat(databaseDir)]);
    return folder.dev === database.dev ? 'data_folder' : 'database';
  }

  /** A new table of about 1 MB needs new space, whereas a small write may fit in an old page. */
  private async probeServer(): Promise<void> {
    await sql`
      create temporary table disk_probe on commit drop as select generate_series(1, 30000)
    `.execute(this.db);
    this.hasServerRunOut = false;
  }
}
