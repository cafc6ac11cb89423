import { sql } from 'kysely';
import { linkedTo, readyDocument, until } from '../../../../test/documents.js';
import { eventually } from '../../../../test/eventstore/eventually.js';
import { aProperty } from '../../../../test/examples.js';
import { relayTo } from '../../../../test/relay.js';
import { newInstallation, startService } from '../../../../test/service.js';
import { Writer } from '../../eventing/commands/writer.js';
import { setContext, SYSTEM } from '../../eventing/commands/command-context.js';
import { BullQueue } from '../../jobs/bull-queue.js';
import { postgresBackend } from '../../jobs/postgres-backend.js';
import { LogWatcher } from '../../eventing/log/log-watcher.js';

let installation, relay, service;

beforeAll(async () => {
  installation = await newInstallation();
  relay = await relayTo(installation.settings.databaseUrl);
  service = await startService({ ...installation.settings, databaseUrl: relay.url });
});

afterAll(async () => {
  await service.stop();
  relay.close();
  await installation.remove();
});

describe('when PostgreSQL stops responding, and comes back without its connections', () => {
  let statuses, queueing;

  beforeAll(async () => {
    const queue = new BullQueue(postgresBackend(relay.url));
    await queue.retryFailed(['none']);

    relay.freeze();
    const requests = Array.from({ length: 15 }, () => service.admin.get('properties'));
    requests.push(service.admin.post('properties', aProperty()), service.anonymous.get('health'));
    [queueing] = await Promise.allSettled([queue.retryFailed(['none'])]);
    statuses = (await Promise.all(requests)).map(({ status }) => status);
    relay.restart();
    await queue.close();
  });

  it('answers 503 meanwhile', () => {
    expect(new Set(statuses)).toEqual(new Set([503]));
  });

  it('fails a query of the job queue, which would hold up its worker for ever', () => {
    expect(queueing.reason.message).toMatch(/^Connection terminated/);
  });

  it('takes writes again, announces them and runs their jobs', async () => {
    let isAnnounced = false;
    service.app.get(LogWatcher).subscribe(() => (isAnnounced = true));

    // A pooled connection that was idle during the outage fails the first request to use it.
    const property = await eventually(() => service.admin.create('properties', aProperty()));
    await until(() => isAnnounced);
    const document = await readyDocument(service.admin, linkedTo(property));

    expect(document.processing_status).toBe('ready');
  });
});

it('leaves a long query alone while PostgreSQL answers', async () => {
  const { rows } = await sql`select 'done' as result from pg_sleep(7)`.execute(service.db);

  expect(rows).toEqual([{ result: 'done' }]);
});

it('takes the lock from a writer that has frozen, which then records nothing', async () => {
  const other = await startService(installation.settings);
  const command = {};
  setContext(command, SYSTEM);

  let wake;
  const frozen = await new Promise((hasLock) => {
    const outcome = other.app.get(Writer).commit(command, () => {
      hasLock({ outcome });
      return new Promise((resolve) => (wake = () => resolve([])));
    });
  });
  const { status } = await service.admin.post('properties', aProperty());
  wake();

  await expect(frozen.outcome).rejects.toMatchObject({ status: 503 });
  expect([status, (await other.admin.post('properties', aProperty())).status]).toEqual([201, 201]);
  await other.stop();
});
