import { stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Injectable } from '@nestjs/common';
import { Backup, type BackupReport } from '#platform/eventing';
import { Database, withTimeout } from '#platform/storage';

export interface MadeBackup {
  /** An absolute path. */
  file: string;
  /** When it was begun, so it holds everything up to then. */
  made_at: string;
  size_bytes: number;
  events: number;
  files: number;
  lost_files: number;
}

declare module '../../platform/storage/database/tables.js' {
  interface Tables {
    /** Not in the log, so a restored installation starts with none. */
    backups: MadeBackup;
  }
}

/** Bounds the search for a backup that still exists, where a script makes and removes many. */
const MAX_SEARCHED = 50;

/** A file that cannot be looked at, as in another user's folder, is taken to be there. */
function isInPlace({ file, size_bytes }: MadeBackup): Promise<boolean> {
  return stat(file).then(
    ({ size }) => size === size_bytes,
    ({ code }: NodeJS.ErrnoException) => code !== 'ENOENT' && code !== 'ENOTDIR',
  );
}

/** The backups that this installation has made, by itself or on the command line. */
@Injectable()
export class BackupHistory {
  /** Shared, since each call to a network disk that hangs holds one of Node's few I/O threads. */
  private readonly checks = new Map<string, Promise<boolean>>();

  constructor(
    private readonly db: Database,
    private readonly backup: Backup,
  ) {}

  async make(file: string, beforeEntry?: () => Promise<void>): Promise<BackupReport> {
    const made_at = new Date().toISOString();
    const report = await this.backup.writeTo(file, beforeEntry);
    const { bytes: size_bytes, events, files, missing } = report;
    const made = { file, made_at, size_bytes, events, files, lost_files: missing.length };

    await this.db
      .insertInto('backups')
      .values(made)
      .onConflict((same) => same.column('file').doUpdateSet(made))
      .execute();
    return report;
  }

  /** Newest first, whether or not their files still exist. */
  list(): Promise<MadeBackup[]> {
    return this.db.selectFrom('backups').selectAll().orderBy('made_at', 'desc').execute();
  }

  async listIn(folder: string): Promise<MadeBackup[]> {
    return (await this.list()).filter(({ file }) => dirname(file) === folder);
  }

  /** The first of them whose file is still there, at its full size. */
  async firstInPlace(backups: MadeBackup[]): Promise<MadeBackup | undefined> {
    for (const backup of backups.slice(0, MAX_SEARCHED)) {
      const isThere = await withTimeout(this.check(backup));
      if (isThere !== false) return backup;
    }
    return undefined;
  }

  async forget(files: string[]): Promise<void> {
    if (files.length > 0) await this.db.deleteFrom('backups').where('file', 'in', files).execute();
  }

  private check(backup: MadeBackup): Promise<boolean> {
    const { file } = backup;
    const check =
      this.checks.get(file) ?? isInPlace(backup).finally(() => this.checks.delete(file));
    this.checks.set(file, check);
    return check;
  }
}
