import type { Db } from './tables.js';

/** The same database, on which every query fails once the signal has aborted. */
export function abortable(db: Db, signal: AbortSignal | undefined): Db {
  if (!signal) return db;

  return db.withPlugin({
    transformQuery({ node }) {
      signal.throwIfAborted();
      return node;
    },
    // A precompiled statement skips `transformQuery`.
    transformResult({ result }) {
      signal.throwIfAborted();
      return Promise.resolve(result);
    },
  });
}
