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
  /** False while it waits for another attempt of its own. */
  hasGivenUp: boolean;
  attempts: number;
  reason: string;
  lastTriedAt: string | null;
}

/** A durable queue. It connects when it is first used. */
export abstract class JobQueue {
  /** A job whose id is in the queue already is not added again. */
  abstract add(jobs: Job[]): Promise<void>;

  /** Gives those of these jobs that have used up their attempts a new set. */
  abstract revive(ids: string[]): Promise<void>;

  /** Takes jobs until it is closed. One that throws, or whose process dies, is tried again. */
  abstract work(run: (job: Job) => Promise<void>): Promise<void>;

  /** Fails unless the queue's store answers. */
  abstract ping(): Promise<void>;

  /** Fails unless the queue could take a job now. */
  abstract check(): Promise<void>;

  abstract count(): Promise<JobCounts>;

  /** At most so many of those that have given up, and then as many of the others. */
  abstract failures(most: number): Promise<FailedJob[]>;

  /** Has a job that failed tried at once. Returns false if the queue has no such job. */
  abstract retry(id: string): Promise<boolean>;

  abstract close(): Promise<void>;
}
