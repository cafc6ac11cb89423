import { spawn } from 'node:child_process';
import { closeSync, existsSync, openSync } from 'node:fs';
import { join } from 'node:path';
import type { Account } from './account.js';
import type { Layout } from './layout.js';

/** A data folder, with the binaries and the account that run PostgreSQL on it. */
export interface ClusterContext {
  layout: Layout;
  binDir: string;
  account: Account;
}

/**
 * Starts `postgres` or `initdb` on a cluster, with its output in the log.
 *
 * Under root, PostgreSQL's account may be unable to enter the cluster's parents, such as /root. So
 * the child inherits the cluster as an open folder and reaches it through /proc, which skips the
 * parents. No permission is loosened, and it gains no other access.
 */
export function spawnOnCluster(
  { layout, binDir, account }: ClusterContext,
  program: 'postgres' | 'initdb',
  args: string[],
  { cluster = layout.cluster, input = '' } = {},
) {
  const byDescriptor = account.uid !== undefined && existsSync('/proc/self/fd');
  const log = openSync(layout.log, 'a', 0o600);
  const folder = openSync(cluster, 'r');

  try {
    const child = spawn(join(binDir, program), args, {
      ...account,
      cwd: '/',
      stdio: ['pipe', log, log, folder],
      // The caller's PG* and locale variables stay out, and so do the product's secrets.
      env: {
        PGDATA: byDescriptor ? '/proc/self/fd/3' : cluster,
        PATH: '/usr/bin:/bin',
        LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH,
        LC_ALL: 'C',
        TZ: 'UTC',
      },
    });
    child.stdin?.on('error', () => {}).end(input);

    const succeeded = new Promise<boolean>((resolve) => {
      child.on('error', () => resolve(false)).on('exit', (code) => resolve(code === 0));
    });
    return { child, succeeded };
  } finally {
    closeSync(log);
    closeSync(folder);
  }
}
