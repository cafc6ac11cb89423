/** A job holds ids only, so that no queue ever has personal data. */
export interface Job {
  id: string;
  /** The name of its handler. */
  name: string;
  recordId?: string;
}

/** A `delayed` job waits for its next attempt, and a `failed` one has used them all up. */
export const JOB_STATES = ['waiting', 'active', 'delayed', 'failed'] as const;
export type JobCounts = Partial<Record<(typeof JOB_STATES)[number], number>>;

/** A job whose last attempt failed. */
export interface FailedJob extends Job {
  /** False while the job waits for an automatic retry. */
  isExhausted: boolean;
  attempts: number;
  reason: string;
  lastTriedAt: string | null;
}

/** A durable queue. It connects when it is first used. */
export abstract class JobQueue {
  /** A job whose id is in the queue already is not added again. */
  abstract add(jobs: Job[]): Promise<void>;

  /** Retries the given jobs if they have used up their attempts. */
  abstract retryFailed(ids: string[]): Promise<void>;

  /** Runs jobs until the queue is closed. A job that throws, or whose process dies, is retried. */
  abstract work(run: (job: Job) => Promise<void>): Promise<void>;

  /** Fails unless the queue's store answers. */
  abstract ping(): Promise<void>;

  /** Fails unless the queue could take a job now. */
  abstract check(): Promise<void>;

  abstract count(): Promise<JobCounts>;

  /** Up to `limit` jobs that have used up their attempts, then up to `limit` that await a retry. */
  abstract failures(limit: number): Promise<FailedJob[]>;

  /** Retries a failed job at once. Returns false if the queue has no such job. */
  abstract retry(id: string): Promise<boolean>;

  abstract close(): Promise<void>;
}
