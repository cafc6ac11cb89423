import { Inject, Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { Database } from '../storage/database/connect.js';
import { readCheckpoint } from '../eventing/log/checkpoint.js';
import {
  isEventJob,
  JOB_HANDLERS,
  type JobHandler,
  type EventJob,
  type ScheduledJob,
} from './job-handler.js';
import { JobQueue, type Job } from './job-queue.js';

declare module '../storage/database/tables.js' {
  interface Tables {
    /** One row. */
    job_feed: {
      /** The jobs of all events up to here have reached the queue. */
      position: number;
      worker_seen_at: string | null;
    };
  }
}

const BATCH_SIZE = 2000;

/** The job's id comes from the event, so it is queued once however many processes add it. */
function jobFor({ name }: JobHandler, event: { id: string; record_id: string }): Job {
  return { id: `${name}-${event.id}`, name, recordId: event.record_id };
}

/** Turns the log's events into jobs, so no job is lost if the writer dies after a commit. */
@Injectable()
export class JobFeed {
  private readonly eventJobs: EventJob[];
  private readonly scheduledJobs: ScheduledJob[];
  /** Runs ahead of the stored position, which is not worth a write for every commit. */
  private position?: number;

  constructor(
    private readonly db: Database,
    private readonly queue: JobQueue,
    @Inject(JOB_HANDLERS) handlers: JobHandler[],
  ) {
    this.eventJobs = handlers.filter(isEventJob);
    this.scheduledJobs = handlers.flatMap((handler) => (isEventJob(handler) ? [] : handler));
  }

  /** Queues the jobs of the events that are new since the last call. */
  async advance(): Promise<void> {
    const head = (await readCheckpoint(this.db)).position;
    this.position ??= await this.storedPosition();

    while (this.position < head) {
      const end: number = Math.min(this.position + BATCH_SIZE, head);
      const jobs = await this.jobsBetween(this.position, end);
      if (jobs.length > 0) await this.queue.add(jobs);
      this.position = end;
    }
  }

  /** Stores the position, which is also the heartbeat of a worker. */
  async savePosition(): Promise<void> {
    const { position = 0 } = this;
    await this.db
      .updateTable('job_feed')
      .set({ position: sql`greatest(position, ${position})`, worker_seen_at: sql`now()` })
      .execute();
  }

  /** Whether any process has fed the queue in the last minute, which is six heartbeats. */
  async hasWorker(): Promise<boolean> {
    const { rows } = await sql`
      select from job_feed where worker_seen_at > now() - interval '1 minute'`.execute(this.db);
    return rows.length > 0;
  }

  /** The jobs that the tables say are still to be done, whatever the queue holds. */
  async unfinished(): Promise<Job[]> {
    const jobs: Job[] = [];
    for (const eventJob of this.eventJobs) {
      const events = await this.db
        .selectFrom('events')
        .select(['id', 'record_id'])
        .where('record_id', '=', sql<string>`any(${await eventJob.unfinished()})`)
        .where('type', 'in', eventJob.follows)
        .execute();
      jobs.push(...events.map((event) => jobFor(eventJob, event)));
    }
    return jobs;
  }

  private async storedPosition(): Promise<number> {
    return (await this.db.selectFrom('job_feed').selectAll().executeTakeFirstOrThrow()).position;
  }

  private async jobsBetween(after: number, end: number): Promise<Job[]> {
    const followed = [
      ...this.eventJobs.flatMap(({ follows }) => follows),
      ...this.scheduledJobs.flatMap(({ wakesOn = [] }) => wakesOn),
    ];
    const events = await this.db
      .selectFrom('events')
      .select(['id', 'type', 'record_id'])
      .where('position', '>', after)
      .where('position', '<=', end)
      .where('type', '=', sql<string>`any(${followed})`)
      .orderBy('position')
      .execute();

    const wakeUps = this.scheduledJobs.flatMap((job) => {
      const event = events.findLast(({ type }) => job.wakesOn?.includes(type));
      return event ? jobFor(job, event) : [];
    });
    return events
      .flatMap((event) =>
        this.eventJobs
          .filter(({ follows }) => follows.includes(event.type))
          .map((eventJob) => jobFor(eventJob, event)),
      )
      .concat(wakeUps);
  }
}
