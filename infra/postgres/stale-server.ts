import { existsSync } from 'node:fs';
import { readFile, realpath, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SetupError } from '../../backend/src/platform/errors.js';
import { errorCode } from '../support/errors.js';
import { capture, isRoot } from '../support/programs.js';

const STOP_TIMEOUT_MS = 60_000;

/** PostgreSQL's own record of its main process. */
export async function readPidFile(cluster: string) {
  const text = await readFile(join(cluster, 'postmaster.pid'), 'utf8').catch(() => '');
  const lines = text.split('\n');
  return { pid: Math.abs(Number(lines[0])), isReady: lines[7]?.trim() === 'ready' };
}

/**
 * Cleans up after a killed supervisor. That leaves either a running server, or the pid file of a
 * dead one, which PostgreSQL would believe if the number now belongs to another process or to a
 * zombie.
 */
export async function clearStaleServer(cluster: string) {
  const { pid } = await readPidFile(cluster);
  const isRunning = async () => pid > 0 && (await isServerOf(cluster, pid));

  if (await isRunning()) askToStop(pid);

  const deadline = Date.now() + STOP_TIMEOUT_MS;
  while (await isRunning()) {
    if (Date.now() > deadline) {
      throw new SetupError(`An earlier PostgreSQL (process ${pid}) will not let go of ${cluster}.`);
    }
    await sleep(25);
  }
  await rm(join(cluster, 'postmaster.pid'), { force: true });
}

function askToStop(pid: number) {
  try {
    process.kill(pid, 'SIGINT');
  } catch (error) {
    if (errorCode(error) !== 'ESRCH') throw error;
  }
}

/** A server's working folder is its cluster, which distinguishes it from any other process. */
async function isServerOf(cluster: string, pid: number) {
  if (!existsSync('/proc/self/cwd')) {
    const args = ['-a', '-p', String(pid), '-c', 'postgres', '-d', 'cwd', '-Fn'];
    const { output } = await capture('lsof', args);
    return output.split('\n').includes(`n${await realpath(cluster)}`);
  }

  const name = await readFile(`/proc/${pid}/comm`, 'utf8').catch(() => '');
  if (name.trim() !== 'postgres') return false;

  // Run as the cluster's owner: root in a container may not look into other users' processes.
  const { uid, gid, dev, ino } = await stat(cluster, { bigint: true });
  const owner = isRoot() ? { uid: Number(uid), gid: Number(gid) } : {};
  const args = ['-L', '-c', '%d %i', `/proc/${pid}/cwd`];
  const env = { PATH: '/usr/bin:/bin' };
  const { output } = await capture('stat', args, { ...owner, cwd: '/', env });
  return output === `${dev} ${ino}`;
}
