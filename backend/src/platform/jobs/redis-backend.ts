import { Redis } from 'ioredis';
import { SetupError, StoreUnavailable } from '../errors.js';
import type { BullBackend } from './bull-queue.js';

const COMMAND_TIMEOUT_MS = 4000;

const retryStrategy = (attempts: number) => Math.min(attempts * 100, 1000);

function explain(error: Error): never {
  if (!/^(NOAUTH|WRONGPASS)/.test(error.message)) throw new StoreUnavailable('Redis', error);
  throw new SetupError('Redis refuses the user or password in REDIS_URL.');
}

/** BullMQ on Redis. Losing Redis loses nothing, since the tables say what is still to be done. */
export function redisBackend(url: string, prefix = 'bull'): BullBackend {
  // Adding jobs must fail while Redis is down, whereas a worker must wait for it.
  const forQueue = new Redis(url, {
    lazyConnect: true,
    retryStrategy,
    maxRetriesPerRequest: 1,
    commandTimeout: COMMAND_TIMEOUT_MS,
  });
  const forWorker = new Redis(url, {
    lazyConnect: true,
    retryStrategy,
    maxRetriesPerRequest: null,
  });

  // A lost connection is reported by the command that fails for it.
  for (const connection of [forQueue, forWorker]) connection.on('error', () => undefined);

  const ping = async () => void (await forQueue.ping().catch(explain));

  return {
    ping,
    // BullMQ writes by scripts, which a replica or a full Redis refuses while it answers a ping.
    async check() {
      await forQueue.eval("redis.call('set', KEYS[1], '', 'px', 1)", 1, `${prefix}:check`);
    },
    prepare: ping,
    queue: ({ Queue }, name) => new Queue(name, { connection: forQueue, prefix }),
    worker: ({ Worker }, name, run, options) =>
      new Worker(name, run, { ...options, connection: forWorker, prefix }),
    close() {
      for (const connection of [forQueue, forWorker]) connection.disconnect();
      return Promise.resolve();
    },
  };
}
