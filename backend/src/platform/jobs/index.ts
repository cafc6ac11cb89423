export type { ScheduledJob, EventJob } from './job-handler.js';
export { tasksIn, WorkerPool, type Task } from './worker-pool.js';
