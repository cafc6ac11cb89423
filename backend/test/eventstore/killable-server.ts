import { ServerProcess } from '../../../infra/tooling/server-process.js';
import { EventStoreLog } from '../../src/platform/eventing/log/eventstore/eventstore-log.js';
import { EventStoreDouble } from './double.js';

/** A server to kill and pause: a real one started by EVENTSTORE_COMMAND, or else the double. */
export async function startKillableEventStore() {
  const command = process.env.EVENTSTORE_COMMAND;
  if (!command) return asProcess(await EventStoreDouble.start());

  return ServerProcess.start({
    program: command,
    args: (port, folder) => [String(port), folder],
    url: (port) => `esdb://127.0.0.1:${port}?tls=false`,
    async checkReady(url) {
      const log = new EventStoreLog(url);
      await log.head().finally(() => log.close());
    },
  });
}

function asProcess(double) {
  return {
    url: double.url,
    launch: () => double.restart(),
    kill: () => double.stop(),
    pause: () => double.hang('append', 'read'),
    resume: () => double.heal(),
    remove: () => double.stop(),
  };
}
