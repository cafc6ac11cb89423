import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import pg from 'pg';
import { SetupError } from '../../errors.js';
import type { ReportingObject } from './declarations.js';
import { ReportingSchema } from './reporting-schema.js';
import { migrate, type Migrations } from '../../storage/database/migrate.js';
import type { Db } from '../../storage/database/tables.js';

/**
 * Well under PostgreSQL's `deadlock_timeout` of a second, so the upgrade yields and no reader
 * fails.
 */
const LOCK_TIMEOUT_MS = 200;
const RETRY_DELAY_MS = 300;
const UPGRADE_TIMEOUT_MS = 120_000;
const LOCK_NOT_AVAILABLE = '55P03';

export interface Upgrade {
  migrations: Migrations;
  reporting: ReportingObject[];
  /** Fills what the migrations have added, before any reader can see it. */
  fill?(transaction: Db): Promise<void>;
}

/**
 * Upgrades the tables and the `reporting` schema in one transaction: it drops the views, migrates,
 * and creates the views again, while readers wait. If nothing has changed, no view is touched.
 */
export async function upgrade(db: Db, plan: Upgrade): Promise<void> {
  const schema = new ReportingSchema(plan.reporting, Object.keys(plan.migrations));

  await retryOnLockTimeout(db, async (transaction) => {
    // Several processes may start at once.
    await sql`select pg_advisory_xact_lock(hashtext('roomledger upgrade'))`.execute(transaction);

    // Still migrates, since that is what notices the database of a later release.
    if (await schema.isCurrent(transaction)) return migrate(transaction, plan.migrations);

    await sql`set local lock_timeout = ${sql.lit(LOCK_TIMEOUT_MS)}`.execute(transaction);
    await schema.clear(transaction);
    await sql`set local lock_timeout to default`.execute(transaction);

    await migrate(transaction, plan.migrations);
    await plan.fill?.(transaction);
    await schema.create(transaction);
  });
}

/** Waiting for a lock behind a long query would block every later reader. */
async function retryOnLockTimeout(db: Db, work: (transaction: Db) => Promise<void>) {
  const deadline = Date.now() + UPGRADE_TIMEOUT_MS;
  do {
    try {
      return await db.transaction().execute(work);
    } catch (error) {
      if (!(error instanceof pg.DatabaseError && error.code === LOCK_NOT_AVAILABLE)) throw error;
      await sleep(RETRY_DELAY_MS);
    }
  } while (Date.now() < deadline);

  throw new SetupError(
    'The database has to be upgraded, but a query or an open transaction keeps the reporting views in use; end it, and start again.',
  );
}
