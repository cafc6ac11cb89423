import { EventStoreLog } from '../../src/platform/eventing/log/eventstore/eventstore-log.js';
import { EventStoreDouble } from './double.js';
import { freshStream } from './settings.js';

/** The server at EVENTSTORE_URL, or else a double of the caller's own. */
export async function openTestServer() {
  const url = process.env.EVENTSTORE_URL;
  return url ? { url, stop() {} } : EventStoreDouble.start();
}

/** An empty log, in a fresh stream on that server. */
export async function createTestEventStoreLog() {
  const server = await openTestServer();
  const log = new EventStoreLog(server.url, { stream: freshStream(), timeoutMs: 30_000 });

  async function close() {
    await log.close();
    server.stop();
  }
  return { log, close };
}
