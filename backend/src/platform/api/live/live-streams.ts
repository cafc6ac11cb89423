import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { Callers } from '../../auth/callers.js';
import { Database } from '../../storage/database/connect.js';
import { StoreUnavailable } from '../../errors.js';
import { LogWatcher } from '../../eventing/log/log-watcher.js';
import { RecordTypes } from '../../records/record-types.js';

const HEARTBEAT_MS = 25_000;
/** A burst of commits is announced a few times a second, not once for each. */
const THROTTLE_MS = 200;
/** Sending a month's invoices can commit for minutes, during which pages would never stop refetching. */
const BACKGROUND_THROTTLE_MS = 2000;

const HEADERS = {
  'Content-Type': 'text/event-stream',
  // These two ask a proxy to pass each message on at once.
  'Cache-Control': 'no-store, no-transform',
  'X-Accel-Buffering': 'no',
  // Otherwise the socket of an ended stream would hold up a server that is stopping.
  Connection: 'close',
};

interface Stream {
  sessionId: string;
  response: Response;
  /** The last position that was sent. */
  position?: number;
}

/**
 * Sends open pages the position of the last change, and nothing else. Pages refetch through the
 * ordinary routes, so a stream needs no access rules of its own.
 */
@Injectable()
export class LiveStreams {
  private readonly streams = new Set<Stream>();
  private heartbeat?: NodeJS.Timeout;
  private announced?: number;
  private isBroadcasting = false;
  private hasChanges = false;
  private isStopped = false;

  constructor(
    private readonly db: Database,
    private readonly callers: Callers,
    private readonly types: RecordTypes,
    private readonly watcher: LogWatcher,
  ) {}

  open(sessionId: string, response: Response): void {
    if (this.isStopped) throw new StoreUnavailable('The server');
    // The caller may have left while their session was being checked.
    if (response.destroyed) return;
    if (!this.heartbeat) this.start();

    const stream = { sessionId, response };
    response.writeHead(200, HEADERS).flushHeaders();
    response.on('close', () => this.streams.delete(stream));
    this.streams.add(stream);
    void this.scheduleBroadcast();
  }

  /** Ends every stream, and opens no more. */
  stop(): void {
    this.isStopped = true;
    clearInterval(this.heartbeat);
    this.endAll();
  }

  private start(): void {
    this.watcher.subscribe(() => void this.scheduleBroadcast());
    this.heartbeat = setInterval(() => {
      for (const { response } of this.streams) response.write(': heartbeat\n\n');
      void this.scheduleBroadcast();
    }, HEARTBEAT_MS);
  }

  private async scheduleBroadcast(): Promise<void> {
    this.hasChanges = true;
    if (this.isBroadcasting) return;

    this.isBroadcasting = true;
    while (this.hasChanges && this.streams.size > 0) {
      this.hasChanges = false;
      // Without the database no session can be checked. Pages reconnect, and refetch then.
      const isBackground = await this.broadcast().catch(() => this.endAll());
      await sleep(isBackground ? BACKGROUND_THROTTLE_MS : THROTTLE_MS, undefined, { ref: false });
    }
    this.isBroadcasting = false;
  }

  /** Returns whether it announced a step in a batch that the product runs by itself. */
  private async broadcast(): Promise<boolean> {
    const { position = 0, batch_id, actor_id } = (await this.lastChange()) ?? {};
    const isNews = position !== this.announced;
    this.announced = position;

    for (const stream of this.streams) {
      if (!(await this.callers.ofSession(stream.sessionId))) this.end(stream);
      if (!this.streams.has(stream) || stream.position === position) continue;

      stream.position = position;
      stream.response.write(`data: ${JSON.stringify({ position })}\n\n`);
    }
    return isNews && Boolean(batch_id) && !actor_id;
  }

  /** Skips sign-ins and downloads, which change nothing that a page shows. */
  private lastChange() {
    const traces = this.types.all.filter((type) => type.isAccessLog).map((type) => type.name);
    return this.db
      .selectFrom('events')
      .select(['position', 'batch_id', 'actor_id'])
      .where('record_type', 'not in', traces)
      .orderBy('position', 'desc')
      .limit(1)
      .executeTakeFirst();
  }

  private end(stream: Stream): void {
    this.streams.delete(stream);
    stream.response.end();
  }

  private endAll(): void {
    for (const stream of this.streams) this.end(stream);
  }
}
