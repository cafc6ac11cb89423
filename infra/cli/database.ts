import { DiskFull, SetupError } from '../../backend/src/platform/errors.js';
import { measureDisk } from '../../backend/src/platform/storage/measure-disk.js';
import { type Database, openEmbeddedPostgres } from '../postgres/index.js';
import { errorCode, errorMessage } from '../support/errors.js';
import type { Settings } from './settings.js';

const CONNECT_TIMEOUT_MS = 10_000;

/** On a full disk PostgreSQL fails in many ways, and cannot even write its reason to its log. */
const rethrowAsDiskFull =
  (dataDir: string) =>
  async (error: unknown): Promise<never> => {
    const isFull = (await measureDisk(dataDir)).state === 'full';
    throw isFull ? new DiskFull('data_folder', error) : error;
  };

export async function openDatabase(
  { databaseUrl, dataDir }: Settings,
  onStarting: () => void,
): Promise<Database> {
  if (databaseUrl === undefined) {
    return openEmbeddedPostgres(dataDir, onStarting).catch(rethrowAsDiskFull(dataDir));
  }

  await checkConnection(databaseUrl);
  return { url: databaseUrl, lost: new Promise(() => {}), release: () => Promise.resolve() };
}

async function checkConnection(connectionString: string) {
  const { Client } = await import('pg');
  try {
    const client = new Client({ connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
    await client.connect();
    await client.end();
  } catch (error) {
    const reason = errorMessage(error) || errorCode(error);
    throw new SetupError(`The database at DATABASE_URL cannot be reached (${reason}).`);
  }
}
