/** With EVENTSTORE_COMMAND, this runs on a real server. */
import { eventually } from '../eventstore/eventually.js';
import { startKillableEventStore } from '../eventstore/killable-server.js';
import { aProperty } from '../examples.js';
import { useHarness } from './harness.js';

let server;
beforeAll(async () => {
  server = await startKillableEventStore();
});
afterAll(() => server.remove());

const harness = useHarness();

/** Creates properties until one is not acknowledged, and returns a function that resends it. */
async function createUntilOutage({ admin }, writer, acknowledged) {
  for (let count = 1; ; count += 1) {
    const property = aProperty();
    const send = () =>
      admin.post('properties', property, { 'Idempotency-Key': `${writer}-${count}` });

    const { status, body } = await send();
    if (status !== 201) return { status, send };
    acknowledged.push(body.id);
  }
}

async function propertyIds({ db }) {
  const rows = await db.selectFrom('properties').select('id').execute();
  return rows.map((row) => row.id).sort();
}

it('a store that is killed under four writers holds each of their writes once', async () => {
  const service = await harness.start({ eventStoreUrl: server.url });
  const acknowledged = [];
  const writing = ['a', 'b', 'c', 'd'].map((name) =>
    createUntilOutage(service, name, acknowledged),
  );
  await eventually(() => expect(acknowledged.length).toBeGreaterThan(8));

  await server.kill();
  const unanswered = await Promise.all(writing);
  expect(unanswered.map(({ status }) => status)).toEqual([503, 503, 503, 503]);

  await server.launch();
  for (const { send } of unanswered) {
    await eventually(async () => {
      const { status, body } = await send();
      expect(status).toBe(201);
      acknowledged.push(body.id);
    });
  }
  expect(await propertyIds(service)).toEqual(acknowledged.sort());

  await service.stop();
  const { databaseUrl } = await harness.newSettings();
  const rebuilt = await harness.start({ eventStoreUrl: server.url, databaseUrl });
  expect(await propertyIds(rebuilt)).toEqual(acknowledged);
  expect(await rebuilt.verify()).toMatchObject({ differences: [] });
});
