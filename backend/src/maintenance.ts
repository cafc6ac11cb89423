import type { INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { AppModule, recordTypes } from './app-module.js';
import { AccessRecovery, type FirstAdministrator } from '#modules/administration';
import { BackupHistory } from '#modules/backups';
import { explainStoreFailure, openStores, upgradeDatabase } from './open-stores.js';
import { checkBackup, type BackupSummary } from './platform/eventing/backup/check-backup.js';
import { BackupRestorer } from './platform/eventing/backup/backup-restorer.js';
import { Writer } from './platform/eventing/commands/writer.js';
import { Database } from './platform/storage/database/connect.js';
import { API_PREFIX } from './platform/api/configure-http.js';
import { describeApi } from './platform/api/http/openapi.js';
import { readCheckpoint } from './platform/eventing/log/checkpoint.js';
import { Verifier, type Verification } from './platform/eventing/projections/verifier.js';
import { ReportingLogin } from './platform/records/reporting/reporting-login.js';
import type { ServiceSettings } from './platform/service-settings.js';

/* What the command line does without serving anything. A server may be running meanwhile. */

const QUIET = { logger: false, abortOnError: false } as const;

type Task<Result> = (app: INestApplicationContext) => Promise<Result>;

async function withUnopenedApp<Result>(
  settings: ServiceSettings,
  task: Task<Result>,
): Promise<Result> {
  try {
    const app = await NestFactory.createApplicationContext(AppModule.with(settings), QUIET);
    return await task(app).finally(() => app.close());
  } catch (error) {
    throw explainStoreFailure(error);
  }
}

export function withApp<Result>(settings: ServiceSettings, task: Task<Result>): Promise<Result> {
  return withUnopenedApp(settings, async (app) => {
    await openStores(app);
    return task(app);
  });
}

export function verify(settings: ServiceSettings): Promise<Verification> {
  return withApp(settings, (app) => app.get(Verifier).verify());
}

export function rebuild(settings: ServiceSettings): Promise<{ events: number; records: number }> {
  return withApp(settings, async (app) => {
    const records = await app.get(Writer).rebuild();
    const { position } = await readCheckpoint(app.get(Database));
    return { events: position, records };
  });
}

export function backup(settings: ServiceSettings, file: string) {
  return withApp(settings, (app) => app.get(BackupHistory).make(file));
}

/** Needs no store, so that a damaged archive is refused before one is made or opened. */
export function inspectBackup(file: string): Promise<BackupSummary> {
  return checkBackup(file, recordTypes);
}

/** Takes what `inspectBackup` found. */
export function restore(settings: ServiceSettings, file: string, { checksum }: BackupSummary) {
  return withUnopenedApp(settings, async (app) => {
    await app.get(BackupRestorer).begin(checksum);
    await upgradeDatabase(app);
    await app.get(BackupRestorer).load(file, checksum);
  });
}

export function resetPassword(settings: ServiceSettings, email: string) {
  return withApp(settings, (app) => app.get(AccessRecovery).resetPassword(email));
}

/** Returns its connection string. */
export function reportingLogin(settings: ServiceSettings, options: { newPassword: boolean }) {
  return withApp(settings, (app) => app.get(ReportingLogin).ensure(options));
}

/** Does nothing unless the installation is empty. Returns the administrator that it made. */
export async function makeDemo(settings: ServiceSettings): Promise<FirstAdministrator | undefined> {
  const { seedDemo } = await import('./demo/index.js');
  return withApp(settings, (app) => seedDemo(app, settings));
}

export async function openApiDocument(): Promise<object> {
  // A preview builds no provider, so it needs neither settings nor stores.
  const root = AppModule.with({} as ServiceSettings);
  const app = await NestFactory.create(root, { ...QUIET, preview: true });
  return describeApi(app.setGlobalPrefix(API_PREFIX));
}
