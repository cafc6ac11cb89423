import { lstat } from 'node:fs/promises';
import { SetupError } from '../../errors.js';
import { isBackup } from './contents.js';

/** A backup may replace an earlier backup or an empty file, but nothing else. */
export async function checkDestination(file: string): Promise<void> {
  // If the path cannot be read, the write fails too, and reports why.
  const found = await lstat(file).catch(() => undefined);
  if (!found) return;
  if (found.isFile() && (found.size === 0 || (await isBackup(file)))) return;

  const what = found.isDirectory() ? 'is a folder' : 'exists and is not a backup';
  throw new SetupError(`${file} ${what}, so give the backup a file name of its own.`);
}
