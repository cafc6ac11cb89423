import path from 'node:path';
import { Injectable, type OnApplicationShutdown, type Provider } from '@nestjs/common';
import { connect, Database } from './storage/database/connect.js';
import { FileStore } from './storage/files/file-store.js';
import { FolderStore } from './storage/files/folder-store.js';
import { BullQueue } from './jobs/bull-queue.js';
import { JobQueue } from './jobs/job-queue.js';
import { postgresBackend } from './jobs/postgres-backend.js';
import { InstallationSecret } from './storage/keys/installation-secret.js';
import { RemoteLog } from './eventing/log/remote-log.js';
import { SETTINGS, type ServiceSettings } from './service-settings.js';

@Injectable()
class DatabaseShutdown implements OnApplicationShutdown {
  constructor(private readonly db: Database) {}

  onApplicationShutdown(): Promise<void> {
    return this.db.destroy();
  }
}

function fromSettings<Store>(make: (settings: ServiceSettings) => Store) {
  return { inject: [SETTINGS], useFactory: make };
}

/* A client is loaded only when its store is used, since each one adds to the time of a start. */

async function openFileStore({ s3, dataDir }: ServiceSettings): Promise<FileStore> {
  if (!s3) return new FolderStore(path.join(dataDir, 'files'));

  const { S3Store } = await import('./storage/files/s3-store.js');
  return new S3Store(s3);
}

async function openJobQueue({
  redisUrl,
  redisPrefix,
  databaseUrl,
}: ServiceSettings): Promise<JobQueue> {
  if (!redisUrl) return new BullQueue(postgresBackend(databaseUrl));

  const { redisBackend } = await import('./jobs/redis-backend.js');
  return new BullQueue(redisBackend(redisUrl, redisPrefix));
}

/** The only place where settings choose a store. All other code depends on the store's interface. */
export const storeProviders: Provider[] = [
  { provide: Database, ...fromSettings(({ databaseUrl }) => connect(databaseUrl)) },
  DatabaseShutdown,
  { provide: RemoteLog, ...fromSettings((settings) => RemoteLog.open(settings)) },
  { provide: FileStore, ...fromSettings(openFileStore) },
  { provide: JobQueue, ...fromSettings(openJobQueue) },
  {
    provide: InstallationSecret,
    inject: [FileStore],
    useFactory: (files: FileStore) => InstallationSecret.load(files),
  },
];
