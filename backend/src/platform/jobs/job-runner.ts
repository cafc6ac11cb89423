import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable, Logger } from '@nestjs/common';
import { LogWatcher } from '../eventing/log/log-watcher.js';
import { withoutValues } from './failed-jobs.js';
import { JobFeed } from './job-feed.js';
import { isEventJob, JOB_HANDLERS, type JobHandler } from './job-handler.js';
import { JobQueue, type Job } from './job-queue.js';

const RECONCILE_INTERVAL_MS = 10_000;
/** Limits how often the log is polled during a burst of commits. */
const MIN_POLL_INTERVAL_MS = 50;
const RETRY_AFTER_MS = 1000;

/** Makes a process a worker: it feeds the queue from the log, and runs the queue's jobs. */
@Injectable()
export class JobRunner {
  private readonly logger = new Logger(JobRunner.name);
  private readonly scheduledJobDueAt = new Map<string, number>();
  private stopping = new AbortController();
  private reconcileDueAt = 0;
  private hasRetriedFailed = false;

  private isRunning = false;
  private isPollRequested = false;
  private polling?: Promise<void>;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly queue: JobQueue,
    private readonly feed: JobFeed,
    private readonly watcher: LogWatcher,
    @Inject(JOB_HANDLERS) private readonly handlers: JobHandler[],
  ) {}

  /** Returns at once. A queue that cannot be reached is tried until it can. */
  start(): void {
    this.isRunning = true;
    this.stopping = new AbortController();
    this.watcher.subscribe(() => this.wake());
    this.wake();
  }

  /** Call this before the application closes, since running jobs need the writer. */
  async stop(): Promise<void> {
    if (!this.isRunning) return;

    this.isRunning = false;
    this.stopping.abort();
    await this.polling;
    clearTimeout(this.timer);
    await this.queue.close();
  }

  /** Starts a poll. Any number of calls during a poll cause just one more. */
  private wake(): void {
    this.isPollRequested = true;
    if (this.polling || !this.isRunning) return;

    this.isPollRequested = false;
    clearTimeout(this.timer);
    this.polling = this.poll().then(async (pauseMs) => {
      await sleep(MIN_POLL_INTERVAL_MS);
      this.polling = undefined;
      this.timer = setTimeout(() => this.wake(), this.isPollRequested ? 0 : pauseMs);
    });
  }

  /** Returns the delay until the next poll. */
  private async poll(): Promise<number> {
    try {
      await this.queue.work((job) => this.run(job));
      await this.feed.advance();
      if (Date.now() >= this.reconcileDueAt) await this.reconcile();
      return this.reconcileDueAt - Date.now();
    } catch (error) {
      this.logger.warn(error);
      this.reconcileDueAt = 0;
      return RETRY_AFTER_MS;
    }
  }

  /** Queues again any jobs that the queue has lost, and adds the scheduled jobs that are due. */
  private async reconcile(): Promise<void> {
    const unfinished = await this.feed.unfinished();
    await this.queue.add(unfinished);
    // A restart may have fixed what made a job fail.
    if (!this.hasRetriedFailed) await this.queue.retryFailed(unfinished.map((job) => job.id));
    this.hasRetriedFailed = true;

    await this.addScheduledJobs();
    await this.feed.savePosition();
    this.reconcileDueAt = Date.now() + RECONCILE_INTERVAL_MS;
  }

  private async addScheduledJobs(): Promise<void> {
    const now = Date.now();
    for (const handler of this.handlers) {
      if (isEventJob(handler) || now < (this.scheduledJobDueAt.get(handler.name) ?? 0)) continue;

      const { name, everyMs } = handler;
      await this.queue.add([{ id: `${name}-${Math.floor(now / everyMs)}`, name }]);
      this.scheduledJobDueAt.set(name, now + everyMs);
    }
  }

  private async run({ name, recordId = '' }: Job): Promise<void> {
    try {
      const handler = this.handlers.find((candidate) => candidate.name === name);
      if (!handler) throw new Error(`This release has no job named ${name}`);
      await (isEventJob(handler) ? handler.run(recordId) : handler.run(this.stopping.signal));
    } catch (error) {
      this.logger.warn(error);
      throw withoutValues(error);
    }
  }
}
