export type { ScheduledJob, EventJob } from './job-handler.js';
export { JobQueue } from './job-queue.js';
export { tasksIn, WorkerPool, type Task } from './worker-pool.js';
