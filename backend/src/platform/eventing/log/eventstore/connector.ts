import { setTimeout as pause } from 'node:timers/promises';
import { ErrorType, isCommandError, NotLeaderError } from '@eventstore/db-client';
import { Connection, type Call } from './connection.js';

/** The failures that are retried once, on a new connection. */
const CONNECTION_LOST = [ErrorType.UNAVAILABLE, ErrorType.CANCELLED, ErrorType.NOT_LEADER];

/** The failures after which the connection is replaced. */
const NO_RESPONSE = [
  ErrorType.UNAVAILABLE,
  ErrorType.CANCELLED,
  ErrorType.DEADLINE_EXCEEDED,
  ErrorType.UNKNOWN,
];

const PAUSE_AFTER_TIMEOUT_MS = 50;

/** Runs calls within a time limit, and keeps a working connection through restarts of the server. */
export class Connector {
  private connection: Connection;
  private readonly closing = new Set<Promise<void>>();
  private closed = false;

  constructor(
    private readonly connectionString: string,
    private readonly timeoutMs: number,
  ) {
    this.connection = new Connection(connectionString);
  }

  /** The call must be safe to repeat: it is made again if its outcome is unknown. */
  async run<T>(call: Call<T>): Promise<T> {
    const limit = new AbortController();
    const timer = setTimeout(() => limit.abort(), this.timeoutMs);
    try {
      return await this.retryOnTimeout(call, limit.signal);
    } catch (error) {
      if (!hasType(error, CONNECTION_LOST)) throw error;
      // The client follows a new leader only after it has reported the error.
      if (error instanceof NotLeaderError) await new Promise(setImmediate);
      return await this.retryOnTimeout(call, limit.signal);
    } finally {
      clearTimeout(timer);
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([this.connection.close(), ...this.closing]);
  }

  /**
   * The server times out an append after two seconds, though it may still store it. A repeat also
   * times out while the original is being stored. Retrying resolves both cases.
   */
  private async retryOnTimeout<T>(call: Call<T>, signal: AbortSignal): Promise<T> {
    for (;;) {
      try {
        return await this.attempt(call, signal);
      } catch (error) {
        if (!hasType(error, [ErrorType.TIMEOUT])) throw error;
        await pause(PAUSE_AFTER_TIMEOUT_MS);
        if (signal.aborted) throw error;
      }
    }
  }

  private async attempt<T>(call: Call<T>, signal: AbortSignal): Promise<T> {
    if (this.closed) throw new Error('The connection to EventStoreDB has been closed');
    signal.throwIfAborted();

    const { connection } = this;
    try {
      return await connection.run(call, signal);
    } catch (error) {
      if (isNoResponse(error)) this.replace(connection);
      throw error;
    }
  }

  /** Without this, a client stays with an unresponsive node, even when it knows others. */
  private replace(failed: Connection): void {
    if (this.closed || failed !== this.connection) return;

    this.connection = new Connection(this.connectionString);
    const closing = failed.close().finally(() => this.closing.delete(closing));
    this.closing.add(closing);
  }
}

function hasType(error: unknown, types: ErrorType[]): boolean {
  return error instanceof Error && isCommandError(error) && types.includes(error.type);
}

/** Time-outs and failed searches for the leader are plain errors, not the client's own. */
function isNoResponse(error: unknown): boolean {
  return !(error instanceof Error && isCommandError(error)) || hasType(error, NO_RESPONSE);
}
