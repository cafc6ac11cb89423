import type { Job as BullJob, Queue } from 'bullmq';
import pg from 'pg';
import type { FailedJob, Job } from './job-queue.js';

/** A handler's name and then an event's id or a number. Redis has other keys beside those of jobs. */
const JOB_ID = /^[\w-]{1,200}-[\da-f]+$/;

/** Replaces a PostgreSQL error, whose message may quote a row, before the queue stores it. */
export function withoutValues(error: unknown): unknown {
  if (!(error instanceof pg.DatabaseError)) return error;
  return new Error(`PostgreSQL answered with the error code ${error.code}`);
}

function describe(job: BullJob<Job>, isExhausted: boolean): FailedJob {
  return {
    ...job.data,
    isExhausted,
    attempts: job.attemptsMade,
    reason: job.failedReason,
    lastTriedAt: job.processedOn ? new Date(job.processedOn).toISOString() : null,
  };
}

export async function readFailures(queue: Pick<Queue, 'getJobs'>, limit: number) {
  const failures = new Map<string, FailedJob>();
  // Nothing but a failure ever delays a job.
  for (const state of ['failed', 'delayed'] as const) {
    const jobs = (await queue.getJobs(state, 0, limit - 1)) as (BullJob<Job> | undefined)[];
    // A job that finishes during the read comes back as undefined.
    for (const job of jobs) if (job) failures.set(job.data.id, describe(job, state === 'failed'));
  }
  return [...failures.values()];
}

export async function retryNow(queue: Pick<Queue, 'getJob'>, id: string): Promise<boolean> {
  const job = JOB_ID.test(id) ? await queue.getJob(id) : undefined;
  if (!job) return false;

  const state = await job.getState();
  try {
    if (state === 'failed') await job.retry('failed', { resetAttemptsMade: true });
    if (state === 'delayed') await job.promote();
  } catch (error) {
    // BullMQ gives a negative code when another process has just moved the job.
    const { code } = error as { code?: unknown };
    if (typeof code !== 'number' || code >= 0) throw error;
  }
  return true;
}
