import { execFileSync, spawnSync } from 'node:child_process';
import { errorCode } from '../support/errors.js';

/**
 * Sends a signal to a process and to all below it, whichever process groups they are in.
 * @param {number} root
 * @param {NodeJS.Signals} signal
 */
export function signalTree(root, signal) {
  // Stop the root first, so that it starts no more children.
  sendSignal(root, 'SIGSTOP');
  const table = execFileSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' });
  const rows = table.split('\n').map((line) => line.trim().split(/\s+/).map(Number));

  const tree = new Set([root]);
  for (const parent of tree) {
    for (const [pid, ppid] of rows) if (pid && ppid === parent) tree.add(pid);
  }
  for (const pid of [...tree].reverse()) sendSignal(pid, signal);
}

/**
 * Returns once the process has stopped. Its threads keep running until the signal is delivered.
 * @param {number} pid
 */
export function pauseProcess(pid) {
  sendSignal(pid, 'SIGSTOP');

  const state = () => spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' });
  while (/^\s*[RSDI]/.test(state().stdout));
}

/**
 * A negative id names a process group. A process that has already exited is ignored.
 * @param {number} pid
 * @param {NodeJS.Signals} signal
 */
export function sendSignal(pid, signal) {
  try {
    process.kill(pid, signal);
  } catch (error) {
    if (errorCode(error) !== 'ESRCH') throw error;
  }
}
