import { readFileSync, renameSync, statSync } from 'node:fs';
import { SetupError } from '../../backend/src/platform/errors.js';
import type { Layout } from './layout.js';

const MAX_LOG_BYTES = 5 * 1024 * 1024;

export function rotateLog({ log }: Layout) {
  const size = statSync(log, { throwIfNoEntry: false })?.size ?? 0;
  if (size > MAX_LOG_BYTES) renameSync(log, `${log}.old`);
}

/** The last fatal error in PostgreSQL's log. */
export function lastLoggedError({ log }: Layout) {
  const errors = readFileSync(log, 'utf8').matchAll(/(?:FATAL|PANIC|error): +(.+)/g);
  return [...errors].at(-1)?.[1] ?? 'it gave no reason';
}

export function errorWithLog(layout: Layout, what: string) {
  return new SetupError(`${what} (${lastLoggedError(layout)}); its log is ${layout.log}.`);
}
