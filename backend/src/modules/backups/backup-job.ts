import { Inject, Injectable, Logger } from '@nestjs/common';
import { SETTINGS, type ServiceSettings } from '#platform/define';
import { RequestError, SetupError } from '#platform/errors';
import { readCheckpoint } from '#platform/eventing';
import type { ScheduledJob } from '#platform/jobs';
import { Database } from '#platform/storage';
import { BackupFolder } from './backup-folder.js';
import { BackupHistory } from './backup-history.js';
import { BackupSchedule, type ScheduleState } from './backup-schedule.js';
import { lastBackupTime, retryTime } from './times.js';

/** Any other error's message may quote a row. */
function reasonFor(error: unknown): string {
  const isExpected = error instanceof SetupError || error instanceof RequestError;
  return isExpected ? error.message : "An unexpected error stopped it. See the server's log.";
}

/** Makes a backup in `BACKUP_DIR` when one is due or asked for, and removes the oldest. */
@Injectable()
export class BackupJob implements ScheduledJob {
  readonly name = 'make-backup';
  readonly everyMs = 60_000;

  private readonly logger = new Logger(BackupJob.name);
  private readonly startedAt = new Date();

  constructor(
    private readonly db: Database,
    private readonly history: BackupHistory,
    private readonly schedule: BackupSchedule,
    @Inject(SETTINGS) private readonly settings: ServiceSettings,
  ) {}

  /** A failure is stored rather than thrown, since the queue would retry it within a second. */
  async run(stop: AbortSignal): Promise<void> {
    const { backups } = this.settings;
    if (!backups) return;

    await this.schedule.runExclusively(async () => {
      const state = await this.schedule.read();
      if (!(await this.isDue(state, backups.folder))) return;

      await this.schedule.markPending();
      try {
        await this.backUp(new BackupFolder(backups.folder, state.tag), backups.keep, stop);
        await this.schedule.markFinished(null);
      } catch (error) {
        if (stop.aborted) return;
        this.logger.error(error);
        await this.schedule.markFinished(reasonFor(error));
      }
    });
  }

  private async isDue({ pending_since, failed_at }: ScheduleState, folder: string) {
    if (pending_since) return true;
    // A restart may have fixed what went wrong.
    if (failed_at)
      return new Date(failed_at) < this.startedAt || retryTime(failed_at) <= new Date();
    // A worker can start before the first server has recorded anything.
    if ((await readCheckpoint(this.db)).position === 0) return false;

    const last = await this.history.firstInPlace(await this.history.listIn(folder));
    return !last || new Date(last.made_at) < lastBackupTime();
  }

  private async backUp(folder: BackupFolder, keep: number, stop: AbortSignal): Promise<void> {
    const earlier = await this.history.listIn(folder.path);
    // A folder that has gone is reported. Making it again would hide that its backups are lost.
    if (earlier.length === 0) await folder.create();
    await folder.checkWritable();
    await folder.removePartialFiles();
    await folder.checkRoomFor(earlier[0]?.size_bytes ?? 0);

    const file = folder.fileFor(new Date());
    const { missing } = await this.history.make(file, async () => {
      stop.throwIfAborted();
      await folder.checkRoomFor(0);
    });
    this.logger.log(`The backup is in ${file}.`);
    for (const name of missing) this.logger.error(`The file store has lost ${name}.`);

    // The last complete backup may hold the only copy of a lost file.
    const complete = earlier.filter(({ lost_files }) => lost_files === 0);
    const spared = missing.length > 0 ? await this.history.firstInPlace(complete) : undefined;
    await this.history.forget(await folder.prune(file, keep, spared?.file));
  }
}
