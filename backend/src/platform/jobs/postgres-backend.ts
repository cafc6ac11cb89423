import { openPool } from '../storage/database/connect.js';
import type { BullBackend } from './bull-queue.js';

/** BullMQ's tables, in a schema of their own beside the read tables. */
export function postgresBackend(url: string): BullBackend {
  const connection = openPool(url, {
    name: 'roomledger jobs',
    // One of them listens for new jobs.
    connections: 3,
    parameters: { search_path: 'bullmq' },
  });

  /** BullMQ adds a pool listener for each queue and never removes it, which leaks closed queues. */
  function removeAddedListeners<Made>(made: Made): Made {
    const [, ...added] = connection.listeners('error');
    for (const listener of added) connection.off('error', listener as () => void);
    return made;
  }

  return {
    // The queue's store is the database, which has its own health check.
    ping: () => Promise.resolve(),
    async check() {
      // The first worker makes the schema. From then on, its tables must be found as BullMQ finds them.
      const { rowCount } = await connection.query(
        "select from pg_namespace where nspname = 'bullmq'",
      );
      if (rowCount) await connection.query('delete from job where false');
    },
    async prepare({ runMigrations }) {
      const client = await connection.connect();
      await runMigrations(client).finally(() => client.release());
    },
    queue: ({ Queue, createPostgresBackend }, name) =>
      removeAddedListeners(new Queue(name, { connection }, createPostgresBackend)),
    worker: ({ Worker, createPostgresBackend }, name, run, options) =>
      removeAddedListeners(
        new Worker(name, run, { ...options, connection }, createPostgresBackend),
      ),
    close: () => connection.end(),
  };
}
