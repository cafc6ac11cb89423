import { SetupError } from '../../backend/src/platform/errors.js';
import type { ServiceSettings } from '../../backend/src/platform/service-settings.js';
import { hasEmbeddedPostgres, type Database } from '../postgres/index.js';
import { ensureDataFolder } from './data-folder.js';
import { openDatabase } from './database.js';
import { readSettings, type Settings } from './settings.js';

export interface Service {
  backend: typeof import('../../backend/src/index.js');
  settings: ServiceSettings;
  database: Database;
}

/** Loads the backend, and keeps its database running until `work` has finished. */
export async function withService<T>(settings: Settings, work: (service: Service) => Promise<T>) {
  // Loading the backend is the slowest part of a start, so PostgreSQL starts meanwhile. Loading
  // blocks this process, so it begins only once PostgreSQL has been launched.
  const load = () => import('../../backend/src/index.js');
  const database = await openDatabase(settings, () => void load().catch(() => {}));

  try {
    const backend = await load();
    const { url: databaseUrl, folder: databaseDir } = database;
    return await work({ backend, database, settings: { ...settings, databaseUrl, databaseDir } });
  } finally {
    await database.release();
  }
}

/** `withService` for the installation in the environment, whether or not its server is running. */
export async function withExistingService(work: (service: Service) => Promise<number>) {
  const settings = readSettings(process.env);
  const { dataDir, databaseUrl, eventStoreUrl } = settings;

  // A mistyped folder must not become a new, empty database that then passes `verify`.
  if (!databaseUrl && !eventStoreUrl && !hasEmbeddedPostgres(dataDir)) {
    throw new SetupError(`No Roomledger data can be read in ${dataDir}, so check DATA_DIR.`);
  }
  await ensureDataFolder(dataDir);

  const isVerbose = settings.logLevel === 'debug' || settings.logLevel === 'info';
  return withService({ ...settings, logLevel: isVerbose ? 'warn' : settings.logLevel }, work);
}
