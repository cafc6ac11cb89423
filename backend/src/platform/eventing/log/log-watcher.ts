import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import pg from 'pg';
import { CONNECTION_LIMITS } from '../../storage/database/watchdog.js';
import { SETTINGS, type ServiceSettings } from '../../service-settings.js';
import { LOG_CHANNEL } from './checkpoint.js';

const RECONNECT_AFTER_MS = 1000;
const HEARTBEAT_MS = 5000;
const QUERY_TIMEOUT_MS = 4000;

/**
 * Notifies listeners when the log may have grown, whichever process wrote to it. It carries no
 * events: a listener reads on from its own position, so a missed or extra call is harmless.
 */
@Injectable()
export class LogWatcher implements OnModuleDestroy {
  private readonly listeners = new Set<() => void>();
  private client?: pg.Client;
  private timer?: NodeJS.Timeout;
  private state: 'idle' | 'watching' | 'stopped' = 'idle';

  constructor(@Inject(SETTINGS) private readonly settings: ServiceSettings) {}

  /** Returns the function that ends the subscription. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    if (this.state === 'idle') {
      this.state = 'watching';
      void this.connect();
    }
    return () => this.listeners.delete(listener);
  }

  async onModuleDestroy(): Promise<void> {
    this.state = 'stopped';
    clearTimeout(this.timer);
    await this.client?.end();
  }

  private async connect(): Promise<void> {
    const client = new pg.Client({
      connectionString: this.settings.databaseUrl,
      ...CONNECTION_LIMITS,
      query_timeout: QUERY_TIMEOUT_MS,
      application_name: 'roomledger watcher',
    });
    this.client = client;
    client.on('notification', () => this.notify());
    client.on('error', () => this.replace(client));

    try {
      await client.connect();
      await this.keepListening(client);
      // Commits may have gone unannounced while there was no connection.
      this.notify();
    } catch {
      this.replace(client);
    }
  }

  /** Repeats `listen` as a heartbeat, since a dead connection looks the same as an idle log. */
  private async keepListening(client: pg.Client): Promise<void> {
    await client.query(`listen ${LOG_CHANNEL}`);
    if (!this.isCurrent(client)) return;

    const repeat = () => void this.keepListening(client).catch(() => this.replace(client));
    this.timer = setTimeout(repeat, HEARTBEAT_MS);
  }

  private isCurrent(client: pg.Client): boolean {
    return client === this.client && this.state !== 'stopped';
  }

  private replace(lost: pg.Client): void {
    if (!this.isCurrent(lost)) return;

    this.client = undefined;
    lost.end().catch(() => undefined);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.connect(), RECONNECT_AFTER_MS);
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }
}
