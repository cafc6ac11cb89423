import { setTimeout as sleep } from 'node:timers/promises';

const DEFAULT_TIMEOUT_MS = 4000;

/** Returns undefined if the promise rejects or is too slow, so that a hung store can be reported. */
export function withTimeout<Result>(
  promise: Promise<Result>,
  timeoutMs = DEFAULT_TIMEOUT_MS,
): Promise<Result | undefined> {
  return Promise.race([
    promise.catch(() => undefined),
    sleep(timeoutMs, undefined, { ref: false }),
  ]);
}
