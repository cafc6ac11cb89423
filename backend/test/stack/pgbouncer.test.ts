import { sql } from 'kysely';
import { createTestDatabase } from '../database.js';
import { Snapshots } from '../../src/platform/storage/database/snapshots.js';
import { LogWatcher } from '../../src/platform/eventing/log/log-watcher.js';
import { linkedTo, readyDocument, until } from '../documents.js';
import { aProperty } from '../examples.js';
import { relayTo } from '../relay.js';
import { newInstallation, startService } from '../service.js';
import { startPgBouncer } from './servers.js';

let installation, relay, pooler, service;

beforeAll(async () => {
  installation = await newInstallation({ redisUrl: undefined }, createTestDatabase);
  relay = await relayTo(installation.settings.databaseUrl);
  pooler = await startPgBouncer(relay.url);
  service = await startService({ ...installation.settings, databaseUrl: pooler.url });
});

afterAll(async () => {
  await service?.stop();
  await pooler?.remove();
  relay.close();
  await installation.remove();
});

describe('behind PgBouncer in session mode', () => {
  it('announces commits and runs jobs', async () => {
    const property = await service.admin.create('properties', aProperty());
    const document = await readyDocument(service.admin, linkedTo(property));
    expect(document.processing_status).toBe('ready');
    expect((await service.anonymous.get('health')).status).toBe(200);

    let isAnnounced = false;
    service.app.get(LogWatcher).subscribe(() => (isAnnounced = true));
    await service.admin.create('properties', aProperty());
    await until(() => isAnnounced);
  });

  it("gives a pool's connections their parameters", async () => {
    const query = sql`
      select current_setting('jit') as jit,
        current_setting('idle_in_transaction_session_timeout') as idle`;
    const { rows } = await service.app.get(Snapshots).read((db) => query.execute(db));

    expect(rows).toEqual([{ jit: 'off', idle: '5min' }]);
  });

  it('answers 503 when PostgreSQL goes silent, though PgBouncer still takes connections', async () => {
    relay.freeze();
    // More than the pool has open, so that some of them make a new connection.
    const requests = Array.from({ length: 15 }, () => service.admin.get('properties'));
    requests.push(service.admin.post('properties', aProperty()));
    const answers = await Promise.all(requests).finally(() => relay.restart());

    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([503]));
    await until(async () => (await service.anonymous.get('health')).status === 200);
  });
});
