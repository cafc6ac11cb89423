import { mkdtemp, rm } from 'node:fs/promises';
import path from 'node:path';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { Test } from '@nestjs/testing';
import { scratchRoot } from '../../infra/tooling/scratch-root.js';
import { AppModule } from '../src/app-module.js';
import { Database } from '../src/platform/storage/database/connect.js';
import { HttpAdapter } from '../src/platform/api/http/adapter.js';
import { createLogger, nestLogger } from '../src/platform/api/http/logging.js';
import { Verifier } from '../src/platform/eventing/projections/verifier.js';
import type { ServiceSettings } from '../src/platform/service-settings.js';
import { APP_OPTIONS, serve } from '../src/server.js';
import { Client } from './client.js';
import { eventStoreSettings } from './eventstore/settings.js';
import { createMigratedDatabase } from './migrated-database.js';
import { stackSettings } from './stack/settings.js';

export const ADMIN = { email: 'admin@example.com', password: 'a long test password' };

let staffCount = 0;

/**
 * Settings for a new installation, with a database and a data folder of its own. The database has
 * its tables already; a test of a start without them passes `createTestDatabase`.
 */
export async function newInstallation(
  overrides: Partial<ServiceSettings> = {},
  createDatabase = createMigratedDatabase,
) {
  const database = await createDatabase();
  const dataDir = await mkdtemp(path.join(scratchRoot(), 'roomledger-test-'));
  const stack = await stackSettings();

  const settings: ServiceSettings = {
    host: '127.0.0.1',
    port: 0,
    dataDir,
    databaseUrl: database.url,
    adminEmail: ADMIN.email,
    adminPassword: ADMIN.password,
    logLevel: process.env.TEST_LOG_LEVEL ?? 'silent',
    ...eventStoreSettings(),
    ...stack.settings,
    ...overrides,
  };
  // A start that has failed may still be writing the installation's secret.
  const removeFolder = () => rm(dataDir, { recursive: true, maxRetries: 5 });
  const remove = () => Promise.all([database.drop(), removeFolder(), stack.stop()]);
  return { settings, remove };
}

/** Starts the real service on an installation, and signs its administrator in. */
export async function startService(settings: ServiceSettings, root = AppModule.with(settings)) {
  const module = await Test.createTestingModule({ imports: [root] }).compile();
  const app = module.createNestApplication<NestExpressApplication>(new HttpAdapter(), APP_OPTIONS);
  const logger = createLogger(settings);
  app.useLogger(nestLogger(logger));

  const { url, close } = await serve(app, settings, logger);
  const anonymous = new Client(url);
  const admin = await anonymous.signIn(ADMIN);
  const db = app.get(Database);

  return {
    url,
    app,
    db,
    settings,
    anonymous,
    admin,
    stop: close,
    verify: () => app.get(Verifier).verify(),

    async eventCount() {
      return (await db.selectFrom('events').select('position').execute()).length;
    },

    /** Adds a member of staff, and returns a client signed in as them. */
    async signInAs(role) {
      const account = { email: `${role}${++staffCount}@example.com`, password: ADMIN.password };
      await admin.create('staff', { ...account, name: `Test ${role}`, role });
      return anonymous.signIn(account);
    },
  };
}

export type Service = Awaited<ReturnType<typeof startService>>;

/** One service for all the tests of a file. The returned object is filled in before they run. */
export function useService(overrides: Partial<ServiceSettings> = {}) {
  const service = {} as Service & { restart(): Promise<void> };
  let installation;

  service.restart = async () => {
    await service.stop?.();
    Object.assign(service, await startService(installation.settings));
  };

  beforeAll(async () => {
    installation = await newInstallation(overrides);
    await service.restart();
  });
  afterAll(async () => {
    await service.stop?.();
    await installation.remove();
  });
  return service;
}
