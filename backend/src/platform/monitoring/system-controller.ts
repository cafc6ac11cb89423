import { Controller, Get, HttpCode, Inject, Param, Post } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags, PickType } from '@nestjs/swagger';
import { Access } from '../auth/access.js';
import { NotFound, StoreUnavailable } from '../errors.js';
import { Database } from '../storage/database/connect.js';
import { JobFeed } from '../jobs/job-feed.js';
import { JobQueue, type FailedJob } from '../jobs/job-queue.js';
import { readCheckpoint } from '../eventing/log/checkpoint.js';
import { lookUpRecords } from '../records/all-records.js';
import { RecordTypes } from '../records/record-types.js';
import { SETTINGS, type ServiceSettings } from '../service-settings.js';
import { Disks } from '../storage/disks.js';
import { withTimeout } from '../storage/with-timeout.js';
import { StoreChecks, type StoreState } from './store-checks.js';
import { JobFailure, SystemStatus, type StoreStatus } from './system-status.js';

const MAX_FAILURES_LISTED = 100;
const NO_JOBS = { waiting: 0, active: 0, delayed: 0, failed: 0 };

class RetriedJob extends PickType(JobFailure, ['id']) {}

/** Leaves out the stores' URLs, which may hold passwords. */
function describeStores(settings: ServiceSettings, states: StoreState[]): StoreStatus[] {
  const isUp = (name: StoreState['store']) => states.some((one) => one.store === name && one.isUp);
  const database = { kind: 'postgresql', is_up: isUp('database') } as const;
  const eventStore = { kind: 'eventstoredb', is_up: isUp('eventstore') } as const;

  return [
    { role: 'log', ...(settings.eventStoreUrl ? eventStore : database) },
    { role: 'tables', ...database },
    { role: 'jobs', kind: settings.redisUrl ? 'redis' : 'postgresql', is_up: isUp('jobs') },
    { role: 'files', kind: settings.s3 ? 's3' : 'folder', is_up: isUp('files') },
  ];
}

@ApiTags('system')
@Controller('system')
export class SystemController {
  constructor(
    private readonly db: Database,
    private readonly checks: StoreChecks,
    private readonly disks: Disks,
    private readonly queue: JobQueue,
    private readonly feed: JobFeed,
    private readonly types: RecordTypes,
    @Inject(SETTINGS) private readonly settings: ServiceSettings,
  ) {}

  @Get()
  @Access('administer')
  @ApiOperation({ summary: 'The stores and their health, the length of the log, and failed jobs' })
  @ApiOkResponse({ type: SystemStatus })
  async read(): Promise<SystemStatus> {
    const [states, disks, checkpoint, unfinished, hasWorker, counts, failures] = await Promise.all([
      this.checks.run(),
      this.disks.read(),
      readCheckpoint(this.db),
      this.feed.unfinished(),
      this.feed.hasWorker(),
      withTimeout(this.queue.count()),
      withTimeout(this.queue.failures(MAX_FAILURES_LISTED)),
    ]);

    return {
      stores: describeStores(this.settings, states),
      disks,
      log_length: checkpoint.position,
      last_event_at: checkpoint.at,
      unfinished_jobs: unfinished.length,
      has_worker: hasWorker,
      jobs: counts ? { ...NO_JOBS, ...counts } : null,
      failed_jobs: failures ? await this.describe(failures) : null,
    };
  }

  @Post('jobs/:id/retry')
  @HttpCode(200)
  @Access('administer')
  @ApiOperation({ summary: 'Has a failed job tried again at once' })
  @ApiOkResponse({ type: RetriedJob })
  async retry(@Param('id') id: string): Promise<RetriedJob> {
    const isKnown = await withTimeout(this.queue.retry(id));
    if (isKnown === undefined) throw new StoreUnavailable('The job queue');
    if (!isKnown) throw new NotFound('This job is not in the queue. It may have been done since.');
    return { id };
  }

  private async describe(failures: FailedJob[]): Promise<JobFailure[]> {
    const recordIds = failures.flatMap(({ recordId }) => recordId ?? []);
    const records = await lookUpRecords(this.db, this.types, recordIds, 'admin');

    return failures.map(({ id, name, attempts, reason, ...job }) => {
      const record = records.get(job.recordId ?? '');
      return {
        id,
        name,
        state: job.isExhausted ? 'failed' : 'delayed',
        attempts,
        reason,
        last_tried_at: job.lastTriedAt,
        record: record ? { display_id: record.display_id, label: record.label } : null,
      };
    });
  }
}
