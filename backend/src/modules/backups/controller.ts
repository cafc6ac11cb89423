import { Controller, Get, HttpCode, Inject, Post } from '@nestjs/common';
import { ApiAcceptedResponse, ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Access } from '#platform/auth';
import { SETTINGS, type ServiceSettings } from '#platform/define';
import { Conflict } from '#platform/errors';
import { JobQueue } from '#platform/jobs';
import { withTimeout } from '#platform/storage';
import { BackupJob } from './backup-job.js';
import { BackupMonitor } from './backup-monitor.js';
import { BackupSchedule } from './backup-schedule.js';
import { BackupStatus } from './views.js';

@ApiTags('system')
@Controller('system/backups')
export class BackupsController {
  constructor(
    private readonly monitor: BackupMonitor,
    private readonly schedule: BackupSchedule,
    private readonly job: BackupJob,
    private readonly queue: JobQueue,
    @Inject(SETTINGS) private readonly settings: ServiceSettings,
  ) {}

  @Get()
  @Access('administer')
  @ApiOperation({ summary: 'The last backup, the next one, and what is wrong with them' })
  @ApiOkResponse({ type: BackupStatus })
  read(): Promise<BackupStatus> {
    return this.monitor.read();
  }

  @Post()
  @HttpCode(202)
  @Access('administer')
  @ApiOperation({ summary: 'Has a worker make a backup in BACKUP_DIR, unless one is under way' })
  @ApiAcceptedResponse({ type: BackupStatus })
  async request(): Promise<BackupStatus> {
    if (!this.settings.backups) {
      throw new Conflict('There is no folder for backups. Set BACKUP_DIR on the server.');
    }
    await this.schedule.markPending();
    // If the queue is down, the job's next scheduled run finds the request.
    const { name } = this.job;
    await withTimeout(this.queue.add([{ id: `${name}-${Date.now()}`, name }]));
    return this.monitor.read();
  }
}
