export const workerHeartbeat = `alter table job_feed add column worker_seen_at timestamptz;`;
