import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { BACKEND } from '../bootstrap/build.js';
import { prepare } from '../bootstrap/prepare.js';
import { importBuilt } from '../bootstrap/project.js';
import { errorMessage } from '../support/errors.js';
import { say } from '../support/programs.js';
import { scratchRoot } from './scratch-root.js';

/**
 * Runs tests against TEST_DATABASE_URL, or else against a server that is thrown away afterwards.
 * @param {(url: string) => Promise<boolean>} runTests
 */
export async function withTestDatabase(runTests) {
  if (process.env.TEST_DATABASE_URL) return runTests(process.env.TEST_DATABASE_URL);

  await prepare([BACKEND], { keepPackages: true });
  /** @type {typeof import('../postgres/index.js')} */
  const { openEmbeddedPostgres } = await importBuilt('infra/postgres/index.js');

  const dataDir = await mkdtemp(join(scratchRoot(), 'roomledger-test-'));
  let database;
  try {
    database = await openEmbeddedPostgres(dataDir);
    await disableFsync(database.url);
    return await runTests(database.url);
  } catch (error) {
    say(errorMessage(error));
    return false;
  } finally {
    await database?.release();
    await rm(dataDir, { recursive: true, force: true });
  }
}

/**
 * The tests make and drop many databases, and none of them has to survive a power cut.
 * @param {string} url
 */
async function disableFsync(url) {
  const { Client } = await import('pg');
  const client = new Client(url);
  await client.connect();
  await client.query('alter system set fsync = off');
  await client.query('select pg_reload_conf()');
  await client.end();
}
