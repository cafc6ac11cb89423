import { say } from '../support/programs.js';

const SHUTDOWN_TIMEOUT_MS = 20_000;
const PARENT_POLL_INTERVAL_MS = 200;

const originalParentPid = process.ppid;

/** Settles when the process is asked to stop, and ends it if stopping then takes too long. */
export async function stopRequested() {
  await new Promise<void>((resolve) => {
    // Not `once`: under npm a single Ctrl+C arrives twice, from the terminal and from npm.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
    whenNpmIsKilled(resolve);
  });

  setTimeout(() => {
    say('Roomledger took too long to stop, and has given up the work in hand.');
    process.exit(1);
  }, SHUTDOWN_TIMEOUT_MS).unref();
}

/** Killing `npm start` should stop the server, but npm cannot forward SIGKILL. */
function whenNpmIsKilled(onKilled: () => void) {
  const { npm_package_name: project, npm_lifecycle_event: script = '' } = process.env;
  if (project !== 'roomledger' || !['start', 'cli'].includes(script)) return;

  setInterval(() => {
    if (process.ppid !== originalParentPid) onKilled();
  }, PARENT_POLL_INTERVAL_MS).unref();
}
