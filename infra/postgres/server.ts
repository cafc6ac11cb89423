import { setTimeout as sleep } from 'node:timers/promises';
import { ensureCluster } from './cluster.js';
import { LOOPBACK, ensureConnection, urlOf } from './connection.js';
import { clearStaleServer, readPidFile } from './stale-server.js';
import { errorWithLog, lastLoggedError, rotateLog } from './server-log.js';
import { type ClusterContext, spawnOnCluster } from './spawn-on-cluster.js';

export interface Server {
  url: string;
  ended: Promise<unknown>;
  stop(): Promise<void>;
}

/** Given on the command line, where they override any configuration file. */
const SETTINGS = {
  listen_addresses: LOOPBACK,
  unix_socket_directories: '',
  // Failed statements and their details quote personal data, which has no place in a log.
  log_min_error_statement: 'panic',
  log_error_verbosity: 'terse',
};

/** The workers of a killed server take a moment to exit, and a free port can be taken meanwhile. */
const TRANSIENT_ERROR = /pre-existing shared memory block|could not create any TCP\/IP sockets/;
const RETRY_TIMEOUT_MS = 30_000;

/** Only the holder of the folder's PostgreSQL lock may call this. */
export async function startPostgres(context: ClusterContext): Promise<Server> {
  await ensureCluster(context);
  await clearStaleServer(context.layout.cluster);
  rotateLog(context.layout);

  const deadline = Date.now() + RETRY_TIMEOUT_MS;
  for (;;) {
    const server = await tryToStart(context);
    if (server) return server;

    if (Date.now() > deadline || !TRANSIENT_ERROR.test(lastLoggedError(context.layout))) {
      throw errorWithLog(context.layout, 'PostgreSQL could not start');
    }
    await sleep(200);
  }
}

async function tryToStart(context: ClusterContext): Promise<Server | undefined> {
  const connection = await ensureConnection(context);
  const args = Object.entries({ ...SETTINGS, port: connection.port }).map(
    ([name, value]) => `--${name}=${value}`,
  );
  const { child, succeeded: ended } = spawnOnCluster(context, 'postgres', args);

  // There is no time limit: recovery after a crash takes as long as it takes.
  while (!(await readPidFile(context.layout.cluster)).isReady) {
    const hasEnded = await Promise.race([ended.then(() => true), sleep(15, false)]);
    if (hasEnded) return undefined;
  }

  const stop = async () => {
    // PostgreSQL's "fast" shutdown: it rolls back what is open and writes a checkpoint.
    child.kill('SIGINT');
    await ended;
  };
  return { url: urlOf(connection), ended, stop };
}
