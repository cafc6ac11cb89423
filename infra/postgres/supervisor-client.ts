import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SetupError } from '../../backend/src/platform/errors.js';
import { connectToHolder } from '../support/folder-lock.js';
import { accountFor } from './account.js';
import { locateBinaries } from './binaries.js';
import { majorOfCluster } from './cluster.js';
import type { StartResult } from './supervisor.js';
import type { Layout } from './layout.js';
import type { ClusterContext } from './spawn-on-cluster.js';

const MAX_ATTEMPTS = 20;

export interface Attachment {
  url: string;
  /** Resolves when the connection to the supervisor closes. */
  closed: Promise<void>;
  detach(): Promise<void>;
}

/** Connects to the data folder's supervisor, starting one if there is none. */
export async function attach(layout: Layout, onStarting?: () => void): Promise<Attachment> {
  // An attempt fails if the supervisor is stopping, or if two supervisors start at once.
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const socket = (await connectToHolder(layout.lock)) ?? (await connectToNewSupervisor(layout));
    onStarting?.();
    const attachment = socket && (await awaitStartResult(socket));
    if (attachment) return attachment;
    await sleep(randomInt(10, 60));
  }
  throw new SetupError(`PostgreSQL keeps stopping as it starts; its log is ${layout.log}.`);
}

async function connectToNewSupervisor(layout: Layout) {
  const account = await accountFor(layout.cluster);
  const binDir = await locateBinaries({ account, major: majorOfCluster(layout) });
  const context: ClusterContext = { layout, binDir, account };

  // Detached, so that Ctrl+C reaches only the product, which needs its database to shut down.
  const supervisor = spawn(
    process.execPath,
    [join(import.meta.dirname, 'supervisor.js'), JSON.stringify(context)],
    { detached: true, cwd: '/', stdio: ['ignore', 'ignore', 'ignore', 'ipc'] },
  );
  await new Promise((resolve, reject) => {
    supervisor.once('message', resolve).once('exit', resolve).once('error', reject);
  });

  const socket = await connectToHolder(layout.lock);
  // Once the supervisor has written to the socket, it has registered this process as a client.
  const disconnectIpc = () => supervisor.connected && supervisor.disconnect();
  socket?.once('data', disconnectIpc).once('close', disconnectIpc);
  if (!socket) disconnectIpc();
  supervisor.unref();
  return socket;
}

async function awaitStartResult(socket: Socket): Promise<Attachment | undefined> {
  const closed = new Promise<void>((resolve) => {
    if (socket.closed) resolve();
    socket.once('close', () => resolve());
  });
  const detach = () => {
    socket.end();
    return closed;
  };

  const line = await Promise.race([firstLine(socket), closed]);
  if (!line) return undefined;

  const startResult = JSON.parse(line) as StartResult;
  if ('url' in startResult) return { url: startResult.url, closed, detach };
  await detach();
  throw new SetupError(startResult.problem);
}

function firstLine(socket: Socket) {
  return new Promise<string>((resolve) => {
    let text = '';
    socket.setEncoding('utf8').on('data', (chunk: string) => {
      text += chunk;
      if (text.endsWith('\n')) resolve(text);
    });
  });
}
