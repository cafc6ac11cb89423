import { Inject, Injectable } from '@nestjs/common';
import { Database } from '../storage/database/connect.js';
import { FileStore } from '../storage/files/file-store.js';
import { JobQueue } from '../jobs/job-queue.js';
import { INSTALLATION_SECRET } from '../storage/keys/installation-secret.js';
import { readCheckpoint } from '../eventing/log/checkpoint.js';
import { RemoteLog } from '../eventing/log/remote-log.js';
import { SETTINGS, type ServiceSettings } from '../service-settings.js';
import { withTimeout } from '../storage/with-timeout.js';

export const STORE_NAMES = {
  database: 'The database',
  eventstore: 'EventStoreDB',
  files: 'The file store',
  redis: 'Redis',
  jobs: 'The job queue',
};

type Store = keyof typeof STORE_NAMES;

export interface StoreState {
  store: Store;
  isUp: boolean;
}

/** Checks that each store in use responds. */
@Injectable()
export class StoreChecks {
  private readonly checks = new Map<Store, () => Promise<unknown>>();
  private running?: Promise<StoreState[]>;

  constructor(
    db: Database,
    { log }: RemoteLog,
    files: FileStore,
    queue: JobQueue,
    @Inject(SETTINGS) { redisUrl }: ServiceSettings,
  ) {
    this.checks.set('database', () => readCheckpoint(db));
    if (log) this.checks.set('eventstore', () => log.head());
    this.checks.set('files', async () => {
      if (!(await files.read(INSTALLATION_SECRET))) throw new Error('The store has lost its files');
    });
    if (redisUrl) this.checks.set('redis', () => queue.ping());
    this.checks.set('jobs', () => queue.check());
  }

  /** The health route is public, so concurrent callers share one round of checks. */
  run(): Promise<StoreState[]> {
    return (this.running ??= this.checkAll().finally(() => (this.running = undefined)));
  }

  private checkAll(): Promise<StoreState[]> {
    const states = [...this.checks].map(async ([store, check]) => ({
      store,
      isUp: (await withTimeout(check().then(() => true))) ?? false,
    }));
    return Promise.all(states);
  }
}
