import { Inject, Injectable } from '@nestjs/common';
import { SETTINGS, type ServiceSettings } from '#platform/define';
import { Database } from '#platform/storage';
import { BackupHistory } from './backup-history.js';
import { BackupSchedule } from './backup-schedule.js';
import { findProblem } from './problems.js';
import { nextBackupTime, retryTime } from './times.js';
import type { BackupStatus } from './views.js';

/** Accounts, sign-ins and settings alone are not worth a warning. */
const SET_UP_TYPES = ['staff', 'sign-in', 'api-key', 'settings', 'request'];

/** Reports on the backups, for the System page and the notifications. */
@Injectable()
export class BackupMonitor {
  constructor(
    private readonly db: Database,
    private readonly history: BackupHistory,
    private readonly schedule: BackupSchedule,
    @Inject(SETTINGS) private readonly settings: ServiceSettings,
  ) {}

  async read(): Promise<BackupStatus> {
    const { backups, isDemo = false } = this.settings;
    const isAutomatic = backups !== undefined;
    // Read first, so that a backup which is no longer pending is in the list.
    const { pending_since, failed_at, failure } = await this.schedule.read();
    const made = await this.history.list();
    const last = await this.history.firstInPlace(made);
    const hasData = !isDemo && (await this.hasData());
    const next = failed_at ? retryTime(failed_at) : nextBackupTime();

    return {
      folder: backups?.folder ?? null,
      keep: backups?.keep ?? null,
      last: last ?? null,
      next_at: isAutomatic ? next.toISOString() : null,
      is_pending: isAutomatic && pending_since !== null,
      problem: findProblem({ isAutomatic, hasData, failure, newest: made[0], last }),
      is_demo: isDemo,
    };
  }

  private async hasData(): Promise<boolean> {
    const events = this.db.selectFrom('events').select('position');
    return !!(await events
      .where('record_type', 'not in', SET_UP_TYPES)
      .limit(1)
      .executeTakeFirst());
  }
}
