import { BACKWARDS, END, NO_STREAM, type BaseOptions } from '@eventstore/db-client';
import { assertFitsOneAppend, type EventLog } from '../event-log.js';
import type { StoredEvent } from '../stored-event.js';
import { parseAddress } from './address.js';
import { decode, encode, positionOf, revisionOf } from './codec.js';
import type { Call } from './connection.js';
import { Connector } from './connector.js';
import { conflict, eventsRemoved, translateFailure } from './failures.js';
import { readPage } from './read-page.js';

/** Each page has the whole time limit to itself, so a long read does not look like a hung one. */
const PAGE_SIZE = 500;

export interface EventStoreLogOptions {
  stream?: string;
  /** How long one call to the server may take. */
  timeoutMs?: number;
}

/** The log as one EventStoreDB stream, because an append is atomic within one stream only. */
export class EventStoreLog implements EventLog {
  private readonly stream: string;
  private readonly connector: Connector;
  private readonly callOptions: BaseOptions;

  constructor(url: string, { stream = 'roomledger', timeoutMs = 5000 }: EventStoreLogOptions = {}) {
    const { connectionString, credentials } = parseAddress(url);
    this.stream = stream;
    this.connector = new Connector(connectionString, timeoutMs);
    // A follower may lag, and its head would make the store seem to be behind the tables.
    this.callOptions = { credentials, requiresLeader: true, deadline: timeoutMs };
  }

  async head(): Promise<number> {
    const page = await this.run(
      readPage(this.stream, {
        ...this.callOptions,
        direction: BACKWARDS,
        fromRevision: END,
        maxCount: 1,
      }),
    );
    if (!page) return 0;

    const [last] = page;
    if (!last) throw eventsRemoved(this.stream);
    return positionOf(last.revision);
  }

  async read(after: number, limit: number): Promise<StoredEvent[]> {
    const events: StoredEvent[] = [];
    while (events.length < limit) {
      const count = Math.min(PAGE_SIZE, limit - events.length);
      const page = await this.readFrom(after + events.length + 1, count);
      events.push(...page);
      if (page.length < count) break;
    }
    return events;
  }

  /**
   * Reads events that are known to have been stored. Around an election, a node can answer as the leader
   * without the latest ones. Only a real leader takes an empty append, so a short read is repeated after one.
   */
  async readKnown(after: number, count: number): Promise<StoredEvent[]> {
    const events = await this.read(after, count);
    if (events.length === count) return events;

    await this.run((client) => client.appendToStream(this.stream, [], this.callOptions));
    return this.read(after, count);
  }

  async append(events: StoredEvent[]): Promise<void> {
    const [first] = events;
    if (!first) return;
    assertFitsOneAppend(events);

    const head = first.position - 1;
    const expectedRevision = head === 0 ? NO_STREAM : revisionOf(head);
    const encoded = events.map(encode);
    // A call that its deadline cuts off ends as if it were complete, and a server might store the
    // events sent so far. So the connector only stops waiting, and the call goes on to its end.
    const options = { ...this.callOptions, deadline: Infinity, expectedRevision } as const;
    // Safe to repeat: the server answers the same ids at the same revision without a second write.
    const result = await this.run((client) => client.appendToStream(this.stream, encoded, options));

    // A URL with throwOnAppendFailure=false turns a conflict into this quiet result.
    if (!result.success) throw conflict();
    // A soft-deleted stream looks empty, but its revisions continue where they stopped.
    if (positionOf(result.nextExpectedRevision) !== head + events.length) {
      throw eventsRemoved(this.stream);
    }
  }

  /** Lets running calls finish, then frees the connection. */
  close(): Promise<void> {
    return this.connector.close();
  }

  private async readFrom(position: number, maxCount: number): Promise<StoredEvent[]> {
    const options = { ...this.callOptions, fromRevision: revisionOf(position), maxCount };
    const page = await this.run(readPage(this.stream, options));
    if (!page) return [];

    const events = page.map(decode);
    // The server silently skips events that a stream's retention settings have removed.
    const hasGap = events.some((event, index) => event.position !== position + index);
    const isEmptied = position === 1 && events.length === 0;
    if (hasGap || isEmptied) throw eventsRemoved(this.stream);
    return events;
  }

  private async run<T>(call: Call<T>): Promise<T> {
    try {
      return await this.connector.run(call);
    } catch (error) {
      throw translateFailure(error, this.stream);
    }
  }
}
