import type { OnApplicationShutdown } from '@nestjs/common';
import type { ServiceSettings } from '../../service-settings.js';
import type { EventStoreLog } from './eventstore/eventstore-log.js';

/** Holds the log when it lives outside PostgreSQL, and nothing otherwise. */
export class RemoteLog implements OnApplicationShutdown {
  private constructor(readonly log?: EventStoreLog) {}

  static async open(settings: ServiceSettings): Promise<RemoteLog> {
    if (!settings.eventStoreUrl) return new RemoteLog();

    // gRPC takes a while to load, so a start without it does not wait for that.
    const { EventStoreLog } = await import('./eventstore/eventstore-log.js');
    return new RemoteLog(new EventStoreLog(settings.eventStoreUrl, settings.eventStoreOptions));
  }

  async onApplicationShutdown(): Promise<void> {
    await this.log?.close();
  }
}
