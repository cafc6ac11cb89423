// A lock is a listening Unix socket in a folder. The kernel closes it however its process ends, so
// a lock cannot go stale, and no process id has to be trusted.
import { randomBytes, randomInt } from 'node:crypto';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm, symlink } from 'node:fs/promises';
import { createConnection, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode } from './errors.js';

/** @import { Socket } from 'node:net' */
/** @typedef {{ release(): void }} Lock */

/** macOS allows a socket's path 104 bytes, and Linux 108. */
const MAX_SOCKET_PATH_BYTES = 100;

/**
 * Takes the lock, or returns undefined if another process still holds it after `waitMs`.
 * @param {string} folder
 * @param {{ waitMs?: number, onConnection?: (socket: Socket) => void }} [options]
 * @returns {Promise<Lock | undefined>}
 */
export async function acquireLock(folder, { waitMs = 0, onConnection = closeSocket } = {}) {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const deadline = Date.now() + waitMs;

  for (;;) {
    // A process holds the lock if it adds its socket and then finds no other. Two processes that
    // find each other both back off for a random time.
    const claim = await announceClaim(folder, onConnection);
    const competitor = await connectToHolder(folder, claim.name);
    if (!competitor) return claim;

    competitor.destroy();
    claim.release();
    if (Date.now() >= deadline) return undefined;
    await sleep(randomInt(20, 120));
  }
}

/**
 * Runs `work` once the lock is free, however long that takes.
 * @template T
 * @param {string} folder
 * @param {() => Promise<T>} work
 */
export async function withLock(folder, work) {
  const lock = await acquireLock(folder, { waitMs: Infinity });
  try {
    return await work();
  } finally {
    lock?.release();
  }
}

/**
 * Connects to the process that has the lock, and removes the sockets of dead processes.
 * @param {string} folder
 * @param {string} [ownName]
 * @returns {Promise<Socket | undefined>}
 */
export async function connectToHolder(folder, ownName) {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const claims = (await readdir(folder)).filter((name) => name.endsWith('.sock'));

  for (const name of claims.filter((claim) => claim !== ownName)) {
    try {
      return await withShortPath(folder, name, async (path) => {
        const socket = createConnection(path).on('error', () => socket.destroy());
        await once(socket, 'connect');
        return socket;
      });
    } catch (error) {
      if (!['ECONNREFUSED', 'ECONNRESET', 'ENOENT'].includes(errorCode(error))) throw error;
      await rm(join(folder, name), { force: true });
    }
  }
  return undefined;
}

/**
 * @param {string} folder
 * @param {(socket: Socket) => void} onConnection
 */
async function announceClaim(folder, onConnection) {
  const id = randomBytes(6).toString('hex');
  const name = `${id}.sock`;
  const server = createServer({ allowHalfOpen: true }, onConnection).unref();

  // The socket is renamed only once it listens, or another process could remove it as dead.
  await withShortPath(folder, `${id}.new`, (path) => once(server.listen(path), 'listening'));
  await rename(join(folder, `${id}.new`), join(folder, name));

  const release = () => {
    rmSync(join(folder, name), { force: true });
    server.close();
  };
  return { name, release };
}

/**
 * @template T
 * @param {string} folder
 * @param {string} name
 * @param {(path: string) => Promise<T>} use
 */
async function withShortPath(folder, name, use) {
  const path = join(folder, name);
  if (Buffer.byteLength(path) <= MAX_SOCKET_PATH_BYTES) return use(path);

  // Not TMPDIR, which may be too long itself.
  const shortcut = await mkdtemp('/tmp/roomledger-');
  try {
    await symlink(folder, join(shortcut, 'to'));
    return await use(join(shortcut, 'to', name));
  } finally {
    await rm(shortcut, { recursive: true, force: true });
  }
}

/** @param {Socket} socket */
function closeSocket(socket) {
  socket.destroy();
}
