import type { Role } from '../../../../common/options.js';
import type { Db } from '../database/tables.js';
import type { Outcome } from './outcome.js';
import type { Work } from './work.js';

export type Decision = (work: Work) => Promise<string | string[]>;

interface Actor {
  id: string;
  role: Role;
}

/** Where a command comes from. */
export interface Origin {
  /** Null for the product itself, which may do anything. */
  actor: Actor | null;
  /** The caller's idempotency key, and the route that it was sent to. */
  idempotency?: { key: string; route: string };
  batchId?: string;
  /** Runs in the command's turn at the writer, just before it is decided, and throws to refuse it. */
  precondition?: (db: Db) => Promise<void>;
  /** Takes the place of the writer, so that the command is decided and never stored. */
  dryRun?: (command: object, decide: Decision) => Promise<Outcome>;
  /** Aborts when the caller has left. That stops a dry run, and never a write. */
  signal?: AbortSignal;
  /** An instant to use in place of the clock's. Only the demo, which makes up a past, has one. */
  backdatedTo?: string;
}

export const SYSTEM: Origin = { actor: null };

const origins = new WeakMap<object, Origin>();

/** Kept beside the command, not on it, because the command is also the request's schema. */
export function setOrigin(command: object, origin: Origin): void {
  origins.set(command, origin);
}

export function originOf(command: object): Origin {
  const origin = origins.get(command);
  if (!origin) throw new Error(`${command.constructor.name} did not go through the dispatcher`);
  return origin;
}
