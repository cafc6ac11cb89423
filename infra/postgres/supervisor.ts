// The supervisor is a small process, one for each data folder, that runs PostgreSQL for as long as
// it has clients. A client is an open connection to the supervisor's lock socket, so even a client
// that is killed with SIGKILL is seen to disconnect.
import type { Socket } from 'node:net';
import { errorMessage } from '../support/errors.js';
import { acquireLock } from '../support/folder-lock.js';
import { startPostgres } from './server.js';
import type { ClusterContext } from './spawn-on-cluster.js';

/** The one line of JSON that the supervisor sends to each client. */
export type StartResult = { url: string } | { problem: string };

const context = JSON.parse(process.argv[2] ?? '') as ClusterContext;
// The parent process counts as a client until it has had time to connect.
const clients = new Set<unknown>([process]);
const waiting = new Set<Socket>();
let startResult: StartResult | undefined;
let isStopping = false;

const lock = await acquireLock(context.layout.lock, { onConnection: addClient });
if (!lock) process.exit(0);

const starting = startPostgres(context);
starting.then(
  (server) => {
    announce({ url: server.url });
    // If PostgreSQL dies the supervisor exits too, and its clients start another.
    void server.ended.then(exit);
  },
  (error) => announce({ problem: errorMessage(error) }),
);

process.on('disconnect', () => removeClient(process));
if (process.connected) process.send?.('listening', () => {});
else removeClient(process);

// A service manager signals every process at once. The supervisor must outlive its clients.
process.on('SIGTERM', () => {});

function addClient(socket: Socket) {
  socket.on('error', () => socket.destroy()).resume();
  // A client that connects now gets no answer, and starts a new supervisor once this one exits.
  if (isStopping) return;

  clients.add(socket);
  socket.on('close', () => removeClient(socket));
  socket.on('end', () => {
    removeClient(socket);
    // The last connection stays open, so that its client can wait for PostgreSQL to stop.
    if (!isStopping) socket.end();
  });

  waiting.add(socket);
  if (startResult) announce(startResult);
}

function announce(result: StartResult) {
  startResult = result;
  for (const socket of waiting) socket.write(`${JSON.stringify(result)}\n`);
  waiting.clear();
}

function removeClient(client: unknown) {
  clients.delete(client);
  if (clients.size > 0 || isStopping) return;

  isStopping = true;
  starting.then((server) => server.stop()).then(exit, exit);
}

function exit() {
  lock?.release();
  process.exit(0);
}
