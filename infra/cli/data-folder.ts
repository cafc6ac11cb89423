import { access, constants, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { SetupError } from '../../backend/src/platform/errors.js';
import { errorCode } from '../support/errors.js';
import { acquireLock } from '../support/folder-lock.js';

/** Long enough for a server that has just been told to stop. */
const LOCK_WAIT_MS = 2000;

const REASONS: Record<string, string> = {
  EACCES: 'this user may not write to it',
  EPERM: 'this user may not write to it',
  EROFS: 'it is on a read-only disk',
  ENOSPC: 'its disk is full',
  EEXIST: 'it is not a folder',
  ENOTDIR: 'it is not a folder',
};

export async function ensureDataFolder(dataDir: string) {
  await withFolderErrors(dataDir, async () => {
    const locks = join(dataDir, 'locks');
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    await mkdir(locks, { recursive: true, mode: 0o700 });
    for (const folder of [dataDir, locks]) await access(folder, constants.W_OK);
  });
}

/** One server to a data folder. Maintenance commands do not take this lock. */
export async function lockDataFolder(dataDir: string) {
  await ensureDataFolder(dataDir);
  const lock = await withFolderErrors(dataDir, () =>
    acquireLock(join(dataDir, 'locks', 'server'), { waitMs: LOCK_WAIT_MS }),
  );
  if (lock) return lock;
  throw new SetupError(
    `The data folder ${dataDir} is locked by a Roomledger that is already running, so stop that one or set another DATA_DIR.`,
  );
}

async function withFolderErrors<T>(dataDir: string, work: () => Promise<T>) {
  try {
    return await work();
  } catch (error) {
    const code = errorCode(error);
    if (!code) throw error;
    const reason = REASONS[code] ?? `the system answers ${code}`;
    throw new SetupError(`The data folder ${dataDir} (DATA_DIR) cannot be used: ${reason}.`);
  }
}
