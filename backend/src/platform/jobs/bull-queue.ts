import { setTimeout as sleep } from 'node:timers/promises';
import { Logger, type OnApplicationShutdown } from '@nestjs/common';
import type { Job as BullJob, JobsOptions, Queue, Worker, WorkerOptions } from 'bullmq';
import { readFailures, retryNow } from './failed-jobs.js';
import { JOB_STATES, JobQueue, type FailedJob, type Job, type JobCounts } from './job-queue.js';

const NAME = 'roomledger';

/** The attempts span about half an hour. A job that fails them all is kept for inspection. */
const RETRIES: JobsOptions = {
  attempts: 13,
  backoff: { type: 'exponential', delay: 500 },
  removeOnComplete: true,
};

/** By BullMQ's defaults, a job whose process died would wait up to a minute for another. */
const WORKER_OPTIONS = {
  autorun: false,
  concurrency: 4,
  lockDuration: 4000,
  stalledInterval: 2000,
  maxStalledCount: 20,
  runRetryDelay: 1000,
};

/** A job that takes longer to end is left for the next worker. */
const CLOSING_GRACE_MS = 3000;

/** While its store is down, BullMQ reports that many times a second. */
const ERROR_LOG_INTERVAL_MS = 5000;

type Bull = typeof import('bullmq');
type OpenWorker = Pick<Worker, 'waitUntilReady' | 'run' | 'close'> & ErrorEmitter;
type OpenQueue = Pick<Queue, 'addBulk' | 'getJob' | 'getJobs' | 'getJobCounts' | 'close'> &
  ErrorEmitter;

interface ErrorEmitter {
  on(event: 'error', listener: (error: Error) => void): unknown;
}

/** What differs between the stores that BullMQ can run on. */
export interface BullBackend {
  ping(): Promise<void>;
  /** Tests that the store accepts writes, without leaving data behind. */
  check(): Promise<void>;
  /** Creates whatever the store needs to hold jobs, if it is missing. */
  prepare(bull: Bull): Promise<void>;
  queue(bull: Bull, name: string): OpenQueue;
  worker(
    bull: Bull,
    name: string,
    run: (job: Pick<BullJob<Job>, 'data'>) => Promise<void>,
    options: Pick<WorkerOptions, keyof typeof WORKER_OPTIONS>,
  ): OpenWorker;
  close(): Promise<void>;
}

export class BullQueue extends JobQueue implements OnApplicationShutdown {
  private readonly logger = new Logger(BullQueue.name);
  private queue?: OpenQueue;
  private worker?: OpenWorker;
  private closing?: Promise<void>;
  private reportedAt = 0;
  private hasFailedToPrepare = false;

  constructor(private readonly backend: BullBackend) {
    super();
  }

  add(jobs: Job[]): Promise<void> {
    return this.withQueue(async (queue) => {
      const entries = jobs.map((job) => ({
        name: job.name,
        data: job,
        opts: { ...RETRIES, jobId: job.id },
      }));
      if (entries.length > 0) await queue.addBulk(entries);
    });
  }

  retryFailed(ids: string[]): Promise<void> {
    return this.withQueue(async (queue) => {
      for (const id of ids) {
        const job = await queue.getJob(id);
        if (await job?.isFailed()) await job?.retry('failed', { resetAttemptsMade: true });
      }
    });
  }

  async work(run: (job: Job) => Promise<void>): Promise<void> {
    if (this.worker) return;

    const bull = await this.prepared();
    const worker = this.backend.worker(bull, NAME, ({ data }) => run(data), WORKER_OPTIONS);
    worker.on('error', (error) => this.report(error));
    this.worker = worker;

    // BullMQ remembers a failed first connection, and a running worker then retries it without a
    // pause, which starves the whole process. So a worker runs only once it has connected.
    try {
      await worker.waitUntilReady();
    } catch (error) {
      await this.disconnect();
      throw error;
    }
    worker.run().catch((error: Error) => this.report(error));
  }

  ping(): Promise<void> {
    return this.backend.ping();
  }

  async check(): Promise<void> {
    // Preparing takes locks, so it is repeated only to learn whether a failure has passed.
    if (this.hasFailedToPrepare) await this.prepared();
    await this.backend.check();
  }

  count(): Promise<JobCounts> {
    return this.withTemporaryQueue((queue) => queue.getJobCounts(...JOB_STATES));
  }

  failures(limit: number): Promise<FailedJob[]> {
    return this.withTemporaryQueue((queue) => readFailures(queue, limit));
  }

  retry(id: string): Promise<boolean> {
    return this.withTemporaryQueue((queue) => retryNow(queue, id));
  }

  close(): Promise<void> {
    return (this.closing ??= this.disconnect().then(() => this.backend.close()));
  }

  onApplicationShutdown(): Promise<void> {
    return this.close();
  }

  private report(error: Error): void {
    if (Date.now() - this.reportedAt < ERROR_LOG_INTERVAL_MS) return;

    this.reportedAt = Date.now();
    this.logger.warn(error);
  }

  /** BullMQ is slow to load, and a maintenance command never needs it. */
  private async prepared(): Promise<Bull> {
    const bull = await import('bullmq');
    try {
      await this.backend.prepare(bull);
    } catch (error) {
      this.hasFailedToPrepare = true;
      throw error;
    }
    this.hasFailedToPrepare = false;
    return bull;
  }

  private async withQueue(use: (queue: OpenQueue) => Promise<void>): Promise<void> {
    if (!this.queue) {
      this.queue = this.backend.queue(await this.prepared(), NAME);
      this.queue.on('error', (error) => this.report(error));
    }

    try {
      await use(this.queue);
    } catch (error) {
      // The store may have come back empty, so the next use starts from nothing.
      await this.disconnect();
      throw error;
    }
  }

  /** For monitoring, whose failures must not disconnect the worker. */
  private async withTemporaryQueue<Result>(
    use: (queue: OpenQueue) => Promise<Result>,
  ): Promise<Result> {
    const queue = this.backend.queue(await this.prepared(), NAME);
    queue.on('error', (error) => this.report(error));
    return use(queue).finally(() => queue.close());
  }

  private async disconnect(): Promise<void> {
    const closing = Promise.allSettled([this.worker?.close(), this.queue?.close()]);
    this.worker = undefined;
    this.queue = undefined;
    await Promise.race([closing, sleep(CLOSING_GRACE_MS, undefined, { ref: false })]);
  }
}
