/** Work that follows a commit. It can run more than once, so a second run must change nothing. */
export interface EventJob {
  /** Stored with each job, so it never changes. */
  readonly name: string;
  /** The event types that trigger the job. */
  readonly follows: readonly string[];
  run(recordId: string): Promise<void>;
  /** The ids of the records that still need the job, from the tables, for a lost queue. */
  unfinished(): Promise<string[]>;
}

/** Work that is done when a worker starts, and then at intervals. */
export interface ScheduledJob {
  readonly name: string;
  readonly everyMs: number;
  /** Event types that also start it, once for any number of them. */
  readonly wakesOn?: readonly string[];
  /** A long job returns when `stop` aborts. */
  run(stop: AbortSignal): Promise<void>;
}

export type JobHandler = EventJob | ScheduledJob;

export const JOB_HANDLERS = Symbol('JobHandlers');

export function isEventJob(handler: JobHandler): handler is EventJob {
  return 'follows' in handler;
}
