import { appendFile } from 'node:fs/promises';
import path from 'node:path';
import { accountFor } from '../../../../infra/postgres/account.js';
import { locateBinaries } from '../../../../infra/postgres/binaries.js';
import { ensureCluster } from '../../../../infra/postgres/cluster.js';
import { layoutOf } from '../../../../infra/postgres/layout.js';
import { readPidFile } from '../../../../infra/postgres/stale-server.js';
import { startPostgres } from '../../../../infra/postgres/server.js';
import { signalTree } from '../../../../infra/tooling/process-tree.js';

/**
 * A PostgreSQL to kill and pause, with the default durability and no supervisor to restart it. Each
 * of its connections is a process, and a fault applies to all of them.
 */
export async function startKillablePostgres(folder) {
  const layout = layoutOf(folder);
  const account = await accountFor(layout.cluster);
  const context = { layout, account, binDir: await locateBinaries({ account }) };
  let server;
  let pid;

  async function launch() {
    server = await startPostgres(context);
    ({ pid } = await readPidFile(layout.cluster));
  }

  async function kill() {
    signalTree(pid, 'SIGKILL');
    pid = undefined;
    await server.ended;
  }

  const pause = () => signalTree(pid, 'SIGSTOP');
  const resume = () => signalTree(pid, 'SIGCONT');

  async function remove() {
    if (!pid) return;
    resume();
    await server.stop();
  }

  // Processes on the test's other hosts reach it too.
  await ensureCluster(context);
  await appendFile(path.join(layout.cluster, 'pg_hba.conf'), 'host all all samenet scram-sha-256');
  await launch();
  return { url: server.url, launch, kill, pause, resume, remove };
}
