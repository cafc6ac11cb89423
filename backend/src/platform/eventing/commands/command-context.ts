import type { Role } from '#common/options';
import type { Db } from '../../storage/database/tables.js';
import type { CommandResult } from './command-result.js';
import type { UnitOfWork } from './unit-of-work.js';

export type Decision = (work: UnitOfWork) => Promise<string | string[]>;

interface Actor {
  id: string;
  role: Role;
}

/** Who sent a command, and how it is to be run. */
export interface CommandContext {
  /** Null for the product itself, which may do anything. */
  actor: Actor | null;
  /** The tenant or signer for whom a public route sends it, after its own checks. The log names them as the author. */
  tenantId?: string;
  /** The caller's idempotency key, and the route that it was sent to. */
  idempotency?: { key: string; route: string };
  batchId?: string;
  /** Runs under the writer's lock, just before the command is decided, and throws to refuse it. */
  precondition?: (db: Db) => Promise<void>;
  /** Takes the place of the writer, so that the command is decided and never stored. */
  dryRun?: (command: object, decide: Decision) => Promise<CommandResult>;
  /** Aborts when the caller disconnects, which stops a dry run but never a write. */
  signal?: AbortSignal;
  /** The time to record in place of the clock's. Only the demo uses it. */
  backdatedTo?: string;
}

export const SYSTEM: CommandContext = { actor: null };

export const authorOf = ({ actor, tenantId }: CommandContext) => actor?.id ?? tenantId ?? null;

const contexts = new WeakMap<object, CommandContext>();

/** The context is not a property of the command, because the command's class is the request's schema. */
export function setContext(command: object, context: CommandContext): void {
  contexts.set(command, context);
}

export function contextOf(command: object): CommandContext {
  const context = contexts.get(command);
  if (!context) throw new Error(`${command.constructor.name} did not go through the dispatcher`);
  return context;
}

/** Who sent a command. Null for the product itself. */
export const actorOf = (command: object) => contextOf(command).actor;
