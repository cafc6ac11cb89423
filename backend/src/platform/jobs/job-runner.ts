import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable, Logger } from '@nestjs/common';
import { LogWatcher } from '../log/log-watcher.js';
import { withoutValues } from './failed-jobs.js';
import { JobFeed } from './job-feed.js';
import { isReaction, JOB_HANDLERS, type JobHandler } from './job-handler.js';
import { JobQueue, type Job } from './job-queue.js';

const REVIEW_EVERY_MS = 10_000;
/** A burst of commits is looked through a few times, and not once for each. */
const LEAST_BETWEEN_TURNS_MS = 50;
const RETRY_AFTER_MS = 1000;

/** What makes a process a worker: it feeds the queue from the log, and runs the queue's jobs. */
@Injectable()
export class JobRunner {
  private readonly logger = new Logger(JobRunner.name);
  private readonly choreDueAt = new Map<string, number>();
  private reviewDueAt = 0;
  private hasRevived = false;

  private isRunning = false;
  private isWanted = false;
  private turn?: Promise<void>;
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
    this.watcher.subscribe(() => this.wake());
    this.wake();
  }

  /** Comes before the application closes, since jobs under way need the writer. */
  async stop(): Promise<void> {
    if (!this.isRunning) return;

    this.isRunning = false;
    await this.turn;
    clearTimeout(this.timer);
    await this.queue.close();
  }

  /** However many calls come during a turn, one more turn serves them all. */
  private wake(): void {
    this.isWanted = true;
    if (this.turn || !this.isRunning) return;

    this.isWanted = false;
    clearTimeout(this.timer);
    this.turn = this.takeTurn().then(async (pauseMs) => {
      await sleep(LEAST_BETWEEN_TURNS_MS);
      this.turn = undefined;
      this.timer = setTimeout(() => this.wake(), this.isWanted ? 0 : pauseMs);
    });
  }

  /** Returns how long the next turn can wait. */
  private async takeTurn(): Promise<number> {
    try {
      await this.queue.work((job) => this.run(job));
      await this.feed.advance();
      if (Date.now() >= this.reviewDueAt) await this.review();
      return this.reviewDueAt - Date.now();
    } catch (error) {
      this.logger.warn(error);
      this.reviewDueAt = 0;
      return RETRY_AFTER_MS;
    }
  }

  /** Puts back whatever the queue has lost, and adds the chores that are due. */
  private async review(): Promise<void> {
    const unfinished = await this.feed.unfinished();
    await this.queue.add(unfinished);
    // A new process may be the cure for what made a job fail.
    if (!this.hasRevived) await this.queue.revive(unfinished.map((job) => job.id));
    this.hasRevived = true;

    await this.addChores();
    await this.feed.savePosition();
    this.reviewDueAt = Date.now() + REVIEW_EVERY_MS;
  }

  private async addChores(): Promise<void> {
    const now = Date.now();
    for (const handler of this.handlers) {
      if (isReaction(handler) || now < (this.choreDueAt.get(handler.name) ?? 0)) continue;

      const { name, everyMs } = handler;
      await this.queue.add([{ id: `${name}-${Math.floor(now / everyMs)}`, name }]);
      this.choreDueAt.set(name, now + everyMs);
    }
  }

  private async run({ name, recordId = '' }: Job): Promise<void> {
    try {
      const handler = this.handlers.find((candidate) => candidate.name === name);
      if (!handler) throw new Error(`This release has no job named ${name}`);
      await handler.run(recordId);
    } catch (error) {
      this.logger.warn(error);
      throw withoutValues(error);
    }
  }
}
