import { Inject, Injectable } from '@nestjs/common';
import { Database } from '../database/connect.js';
import { FileStore } from '../files/file-store.js';
import { JobQueue } from '../jobs/job-queue.js';
import { INSTALLATION_SECRET } from '../keys/installation-secret.js';
import { readCheckpoint } from '../log/checkpoint.js';
import { RemoteLog } from '../log/remote-log.js';
import { SETTINGS, type ServiceSettings } from '../service-settings.js';
import { ifPrompt } from './if-prompt.js';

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

/** Asks each store that is in use whether it answers. */
@Injectable()
export class StoreChecks {
  private readonly checks = new Map<Store, () => Promise<unknown>>();
  private underWay?: Promise<StoreState[]>;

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

  /** Anybody may ask, so callers that come together share one round of questions. */
  run(): Promise<StoreState[]> {
    return (this.underWay ??= this.askAll().finally(() => (this.underWay = undefined)));
  }

  private askAll(): Promise<StoreState[]> {
    const states = [...this.checks].map(async ([store, check]) => ({
      store,
      isUp: (await ifPrompt(check().then(() => true))) ?? false,
    }));
    return Promise.all(states);
  }
}
