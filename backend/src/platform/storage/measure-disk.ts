import { statfs } from 'node:fs/promises';

const MB = 1024 * 1024;

/** PostgreSQL stops if it cannot start a new 16 MB file of its write-ahead log. */
const RESERVE_BYTES = 32 * MB;
const LOW_BYTES = 2048 * MB;
/** For a disk so small that it would otherwise always be low. */
const LOW_SHARE = 0.25;

/** The free space on the disk that holds a folder. */
export async function measureDisk(folder: string) {
  const { bsize, blocks, bavail } = await statfs(folder);
  const [free_bytes, total_bytes] = [bavail * bsize, blocks * bsize];

  const isLow = free_bytes < Math.min(LOW_BYTES, total_bytes * LOW_SHARE);
  const state = free_bytes < RESERVE_BYTES ? 'full' : isLow ? 'low' : 'ok';
  return { state, free_bytes, total_bytes } as const;
}
