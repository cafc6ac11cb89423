import { Inject } from '@nestjs/common';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database } from '../database/connect.js';
import { JobFeed } from '../jobs/job-feed.js';
import { JobQueue, type FailedJob } from '../jobs/job-queue.js';
import { readCheckpoint } from '../log/checkpoint.js';
import { lookUp } from '../records/directory.js';
import { RecordTypes } from '../records/record-types.js';
import { SETTINGS, type ServiceSettings } from '../service-settings.js';
import { Disks } from './disks.js';
import { ifPrompt } from './if-prompt.js';
import { StoreChecks, type StoreState } from './store-checks.js';
import type { JobFailure, StoreStatus, SystemStatus } from './system-status.js';

const MOST_FAILURES = 100;
const NO_JOBS = { waiting: 0, active: 0, delayed: 0, failed: 0 };

export class ReadSystem extends Query<SystemStatus> {}

/** Gives no address, since one may hold a password. */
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

@QueryHandler(ReadSystem)
export class ReadSystemHandler implements IQueryHandler<ReadSystem> {
  constructor(
    private readonly db: Database,
    private readonly checks: StoreChecks,
    private readonly disks: Disks,
    private readonly queue: JobQueue,
    private readonly feed: JobFeed,
    private readonly types: RecordTypes,
    @Inject(SETTINGS) private readonly settings: ServiceSettings,
  ) {}

  async execute(): Promise<SystemStatus> {
    const [states, disks, checkpoint, unfinished, hasWorker, counts, failures] = await Promise.all([
      this.checks.run(),
      this.disks.read(),
      readCheckpoint(this.db),
      this.feed.unfinished(),
      this.feed.hasWorker(),
      ifPrompt(this.queue.count()),
      ifPrompt(this.queue.failures(MOST_FAILURES)),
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

  private async describe(failures: FailedJob[]): Promise<JobFailure[]> {
    const recordIds = failures.flatMap(({ recordId }) => recordId ?? []);
    const records = await lookUp(this.db, this.types, recordIds, 'admin');

    return failures.map(({ id, name, attempts, reason, ...job }) => {
      const record = records.get(job.recordId ?? '');
      return {
        id,
        name,
        state: job.hasGivenUp ? 'failed' : 'delayed',
        attempts,
        reason,
        last_tried_at: job.lastTriedAt,
        record: record ? { display_id: record.display_id, label: record.label } : null,
      };
    });
  }
}
