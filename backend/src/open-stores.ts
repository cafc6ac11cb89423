import type { INestApplicationContext } from '@nestjs/common';
import pg from 'pg';
import { reportingObjects } from './app-module.js';
import { migrations } from './migrations/index.js';
import { BackupRestorer } from './platform/eventing/backup/backup-restorer.js';
import { Writer } from './platform/eventing/commands/writer.js';
import { Database } from './platform/storage/database/connect.js';
import { explainDatabaseFailure } from './platform/storage/database/failures.js';
import { upgrade } from './platform/records/reporting/upgrade.js';
import { SetupError, StoreUnavailable } from './platform/errors.js';
import { lockCheckpoint } from './platform/eventing/log/checkpoint.js';
import { Projector } from './platform/eventing/projections/projector.js';

/** A refused login, an unknown database, missing rights, and a missing extension. */
const SETUP_STATES = /^(28|3D000|42501|0A000|58P01)/;

const SETTING_OF: Record<string, string> = {
  'The database': 'DATABASE_URL',
  EventStoreDB: 'EVENTSTORE_URL',
  'The file store': 'S3_URL',
  Redis: 'REDIS_URL',
};

/** Puts a store's failure in one sentence, where it is something for the operator to put right. */
export function explainStoreFailure(failure: unknown): unknown {
  if (failure instanceof pg.DatabaseError && SETUP_STATES.test(failure.code ?? '')) {
    return new SetupError(`PostgreSQL refused: ${failure.message}.`);
  }

  const error = explainDatabaseFailure(failure);
  if (!(error instanceof StoreUnavailable)) return error;

  const setting = SETTING_OF[error.store] ?? 'its setting';
  return new SetupError(
    `${error.store} does not answer; check ${setting}, and that it is running.`,
  );
}

/** For the making of an application, which reads the file store already. */
export function throwExplained(failure: unknown): never {
  throw explainStoreFailure(failure);
}

export function upgradeDatabase(app: INestApplicationContext): Promise<void> {
  return upgrade(app.get(Database), {
    migrations,
    reporting: reportingObjects,
    async fill(transaction) {
      const checkpoint = await lockCheckpoint(transaction);
      if (checkpoint.needs_rebuild) await app.get(Projector).rebuild(transaction, checkpoint);
    },
  });
}

/** Migrates the database and brings its tables up to the head of the log. */
export async function openStores(app: INestApplicationContext): Promise<void> {
  await app.get(BackupRestorer).refuseIfUnfinished();
  await upgradeDatabase(app);
  await app.get(Writer).open();
}
