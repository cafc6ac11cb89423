import { stat } from 'node:fs/promises';
import { Inject, Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import pg from 'pg';
import { Database } from './database/connect.js';
import { DiskFull, StoreUnavailable, type DiskContent } from '../errors.js';
import { SETTINGS, type ServiceSettings } from '../service-settings.js';
import { withTimeout } from './with-timeout.js';
import { measureDisk } from './measure-disk.js';

export interface DiskUsage {
  holds: DiskContent;
  state: 'ok' | 'low' | 'full';
  free_bytes: number | null;
  total_bytes: number | null;
}

async function measure(holds: DiskContent, folder: string): Promise<DiskUsage> {
  return { holds, ...(await measureDisk(folder)) };
}

const isFromDatabase = (error: unknown) =>
  error instanceof pg.DatabaseError ||
  (error instanceof StoreUnavailable && error.store === 'The database');

/** Reports the free space for the data folder and for the database. */
@Injectable()
export class Disks {
  /** The disk of a server at DATABASE_URL cannot be measured, so this is set from its errors. */
  private isServerDiskFull = false;

  constructor(
    private readonly db: Database,
    @Inject(SETTINGS) private readonly settings: ServiceSettings,
  ) {}

  /** Lists each disk once. An unresponsive disk is left out, and its store shows as down. */
  async read(): Promise<DiskUsage[]> {
    if (this.isServerDiskFull) await withTimeout(this.probeServer());

    const [folder, database] = await Promise.all([
      withTimeout(measure('data_folder', this.settings.dataDir)),
      withTimeout(this.measureDatabaseDisk()),
    ]);
    return [folder, database?.holds === 'database' ? database : undefined].filter((one) => !!one);
  }

  /** Keeps some space free, so that the embedded database can still serve reads and backups. */
  async checkRoomForCommands(): Promise<void> {
    const { databaseDir } = this.settings;
    if (!databaseDir || (await measure('database', databaseDir)).state !== 'full') return;
    throw new DiskFull(await this.contentOf(databaseDir));
  }

  async checkRoomForFiles(): Promise<void> {
    const { state, holds } = await measure('data_folder', this.settings.dataDir);
    if (state === 'full') throw new DiskFull(holds);
  }

  /** On a full disk PostgreSQL may stop, or fail with an error that does not mention the disk. */
  async explain(error: unknown): Promise<unknown> {
    const isDatabaseFull = error instanceof DiskFull && error.holds === 'database';
    if (isDatabaseFull && !this.settings.databaseDir) this.isServerDiskFull = true;
    if (!isDatabaseFull && !isFromDatabase(error)) return error;

    const disk = await withTimeout(this.measureDatabaseDisk());
    return disk?.state === 'full' ? new DiskFull(disk.holds, error) : error;
  }

  private async measureDatabaseDisk(): Promise<DiskUsage | undefined> {
    const { databaseDir } = this.settings;
    if (databaseDir) return measure(await this.contentOf(databaseDir), databaseDir);
    if (!this.isServerDiskFull) return undefined;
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
    this.isServerDiskFull = false;
  }
}
