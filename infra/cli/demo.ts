import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import pg from 'pg';
import { hasEmbeddedPostgres } from '../postgres/index.js';
import type { Service } from './service.js';
import type { Settings } from './settings.js';

const DEMO_EMAIL = 'admin@example.com';

/** This file exists while the demo is being seeded. */
const unfinishedMarker = (dataDir: string) => join(dataDir, 'unfinished');

/** The demo has a folder and a database of its own, and never touches a configured store or mail server. */
export function demoSettings({ host, port, dataDir, adminPassword, logLevel }: Settings): Settings {
  const own = { dataDir: join(dataDir, 'demo'), adminEmail: DEMO_EMAIL, isDemo: true };
  return { host, port, adminPassword, logLevel, ...own };
}

/** Call this before the demo's database is created. Only a marked database is ever emptied. */
export async function markDemoIfNew(dataDir: string) {
  if (!hasEmbeddedPostgres(dataDir)) await writeFile(unfinishedMarker(dataDir), '');
}

async function emptyDatabase(url: string) {
  const client = new pg.Client(url);
  await client.connect();
  await client
    .query('drop schema public cascade; create schema public')
    .finally(() => client.end());
}

/** Seeds a new or half-seeded demo from scratch, and returns the sign-in details to print. */
export async function openDemo({ backend, settings }: Service) {
  let password: string | undefined;

  if (existsSync(unfinishedMarker(settings.dataDir))) {
    console.error('Making the demo portfolio, which takes about a minute…');
    await emptyDatabase(settings.databaseUrl);
    password = (await backend.makeDemo(settings))?.password;
    await rm(unfinishedMarker(settings.dataDir));
  } else if (settings.adminPassword === undefined) {
    // Nobody keeps the password of a demo.
    password = (await backend.resetPassword(settings, DEMO_EMAIL)).password;
  }

  return [
    'This is the demo. Its people and homes are made up, and your own data is not in it.',
    `  Email:    ${DEMO_EMAIL}`,
    `  Password: ${password ?? 'as before. Start without ADMIN_PASSWORD to get a new one'}`,
    'To see what tenants see, go to Messages and choose Open the Portal as a Tenant.',
    '',
  ];
}
