import { readFileSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';

const IN_MEMORY = '/dev/shm';
const NEEDED_BYTES = 4 * 1024 ** 3;

/**
 * Where the tests put their data folders: in memory if there is room, and TMPDIR is not set. A
 * PostgreSQL cluster has thousands of files, which a disk takes seconds to flush and to delete.
 */
export function scratchRoot() {
  return !process.env.TMPDIR && canUseMemory() ? IN_MEMORY : tmpdir();
}

function canUseMemory() {
  if (process.platform !== 'linux') return false;

  const mounts = readFileSync('/proc/mounts', 'utf8').split('\n');
  const mount = mounts.findLast((line) => line.includes(` ${IN_MEMORY} tmpfs rw`));
  // Some tests run programs from their folders.
  if (!mount || mount.includes('noexec')) return false;

  const { bavail, bsize } = statfsSync(IN_MEMORY);
  return bavail * bsize >= NEEDED_BYTES;
}
