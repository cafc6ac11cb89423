import type { Feature } from '#platform/define';
import { BackupHistory } from './backup-history.js';
import { BackupJob } from './backup-job.js';
import { BackupMonitor } from './backup-monitor.js';
import { BackupSchedule } from './backup-schedule.js';
import { BackupsController } from './controller.js';

export { BACKUP_ALERTS } from './views.js';
export { BackupHistory, BackupMonitor };

/** Nightly backups, and the record of every backup. The platform writes the archives. */
export const backupsFeature: Feature = {
  controllers: [BackupsController],
  jobs: [BackupJob],
  providers: [BackupHistory, BackupSchedule, BackupMonitor],
};
