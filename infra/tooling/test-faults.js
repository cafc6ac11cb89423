import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fail, ROOT } from '../bootstrap/project.js';
import { sendSignal, signalTree } from './process-tree.js';
import { findServerPrograms } from './server-programs.js';

/** Three EventStoreDB nodes need names and a network to cut, and the machine's own are left alone. */
const IN_OWN_NETWORK = [
  ...['unshare', '--net', '--mount', 'sh', '-ec'],
  'ip link set lo up; mount --bind backend/test/faults/network/hosts /etc/hosts; exec "$0" "$@"',
];

/**
 * Runs the fault tests, and leaves no server or folder behind however they end. An ordinary
 * interrupt would not do, since a paused server cannot answer it.
 * @param {string[]} jest Node's arguments
 */
export async function runFaultTests(jest) {
  const programs = await findServerPrograms();
  const folder = await mkdtemp(join(tmpdir(), 'roomledger-'));
  const env = { ...process.env, ...programs, TMPDIR: folder };

  const wrapper = process.env.EVENTSTORE_NODE_PROGRAM ? IN_OWN_NETWORK : [];
  const [program = '', ...args] = [...wrapper, process.execPath, ...jest];
  const tests = spawn(program, args, { cwd: ROOT, env, stdio: 'inherit', detached: true });
  const pid = tests.pid ?? fail('Jest could not be started.');
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => signalTree(pid, 'SIGKILL'));
  }

  await once(tests, 'exit');
  sendSignal(-pid, 'SIGKILL');
  await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  return tests.exitCode === 0;
}
