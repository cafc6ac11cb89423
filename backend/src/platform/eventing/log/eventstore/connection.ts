import { EventStoreDBClient } from '@eventstore/db-client';
import { malformedUrl } from './address.js';

/** One use of the client. The signal fires when the caller has stopped waiting for it. */
export type Call<T> = (client: EventStoreDBClient, signal: AbortSignal) => Promise<T>;

/**
 * One client, with the guarantees that it lacks: every call ends, and closing frees its socket.
 * This is the only place that touches the client's protected members.
 */
export class Connection {
  private readonly client: EventStoreDBClient;
  private readonly running = new Set<Promise<unknown>>();
  private channel?: { close(): void };

  constructor(connectionString: string) {
    try {
      this.client = EventStoreDBClient.connectionString(connectionString);
    } catch {
      throw malformedUrl();
    }

    // By default the client asks the server for its features and then uses the batch append. Both
    // ignore deadlines, and the batch append throws uncatchably after a server restart. Per-call
    // credentials would also select the plain append, but not every URL has them.
    this.client['supports'] = () => Promise.resolve(false);
  }

  async run<T>(call: Call<T>, signal: AbortSignal): Promise<T> {
    const result = untilAborted(this.connectAndCall(call, signal), signal);
    this.running.add(result);
    try {
      return await result;
    } finally {
      this.running.delete(result);
    }
  }

  /** Waits for running calls, since a read that is disposed of looks like a complete, short one. */
  async close(): Promise<void> {
    await Promise.allSettled(this.running);
    await this.client.dispose();
    this.channel?.close();
  }

  private async connectAndCall<T>(call: Call<T>, signal: AbortSignal): Promise<T> {
    this.channel = await this.client['getChannel']();
    // Finding a cluster's leader can take longer than the caller waits.
    signal.throwIfAborted();
    return call(this.client, signal);
  }
}

function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(new Error('EventStoreDB did not answer in time'));
    signal.addEventListener('abort', giveUp, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', giveUp));
  });
}
