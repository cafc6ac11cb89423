import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, rmSync, statfsSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../../../../infra/test/launcher.js';

const MB = 1024 * 1024;

/**
 * A real file system of its own, in memory. It is mounted in the namespace of a helper process and
 * reached through /proc, so it needs no root, and it goes when the tests do, however they end.
 */
export async function smallDisk(megabytes: number) {
  const mountPoint = temporaryFolder();
  const script = `mount -t tmpfs -o size=${megabytes}m tmpfs "$0" && echo mounted && exec cat`;
  const asRoot = process.getuid?.() === 0 ? [] : ['--map-root-user'];
  const holder = spawn('unshare', ['--mount', ...asRoot, 'sh', '-c', script, mountPoint], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });

  const [first] = await Promise.race([once(holder.stdout, 'data'), once(holder, 'exit')]);
  if (String(first) !== 'mounted\n') throw new Error('unshare could not mount a file system');

  const path = `/proc/${holder.pid}/root${mountPoint}`;
  const filler = join(path, 'filler');
  const free = () => {
    const { bavail, bsize } = statfsSync(path);
    return bavail * bsize;
  };

  return {
    path,
    /** By default, until not one byte more can be written. */
    fill({ leavingMegabytes = 0 } = {}) {
      const file = openSync(filler, 'a');
      try {
        while (free() > leavingMegabytes * MB) writeSync(file, Buffer.alloc(MB));
      } catch (error) {
        if (error.code !== 'ENOSPC') throw error;
      } finally {
        closeSync(file);
      }
    },
    makeRoom: () => rmSync(filler),
    remove: () => holder.stdin.end(),
  };
}
