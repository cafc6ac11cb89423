import { verify } from '../../src/maintenance.js';
import { Writer } from '../../src/platform/eventing/commands/writer.js';
import { aProperty } from '../examples.js';
import { expectInSync, useHarness } from './harness.js';

const harness = useHarness();
const KEY = { 'Idempotency-Key': 'first-property' };
const marinaCourt = aProperty({ property_code: 'AAA' });

/** Leaves a history with a correction, a cascade, and a code that two properties have held. */
async function createHistory({ admin }) {
  const { body: property } = await admin.post('properties', marinaCourt, KEY);
  await admin.create('rooms/bulk', { property_id: property.id, room_condition: 'Good' });
  await admin.correct(`properties/${property.id}`, { property_name: 'Marina Quay' });

  const mistake = await admin.create('properties', aProperty({ property_code: 'BBB' }));
  await admin.remove(`properties/${mistake.id}`);
  await admin.create('properties', aProperty({ property_code: 'BBB' }));
  return property;
}

function everythingShown({ admin }, property) {
  const lists = ['properties', 'rooms', 'landlords', 'staff', 'deleted'];
  return Promise.all([...lists, `properties/${property.id}/history`].map(admin.read));
}

describe('an empty PostgreSQL beside a full EventStoreDB', () => {
  let property;
  let shown;
  let databaseUrl;

  beforeEach(async () => {
    const original = await harness.start();
    property = await createHistory(original);
    shown = await everythingShown(original, property);
    await original.stop();
    ({ databaseUrl } = await harness.newSettings());
  });

  it('is rebuilt at start from the log and the keys', async () => {
    const stored = [...harness.store.stream().events];

    const service = await harness.start({ databaseUrl });

    expect(await everythingShown(service, property)).toEqual(shown);
    expect(await verify(service.settings)).toMatchObject({
      // The administrator has signed in again.
      events: stored.length + 1,
      differences: [],
    });
    expect(harness.store.stream().events.slice(0, -1)).toEqual(stored);
  });

  it('goes on with the numbers and idempotency keys of the log', async () => {
    const service = await harness.start({ databaseUrl });

    const repeat = await service.admin.post('properties', marinaCourt, KEY);
    const next = await service.admin.create('properties', aProperty());

    expect(repeat.body).toEqual(property);
    expect(next.property_id).toBe('P-0004');
    await expectInSync(service, harness.store);
  });

  it('stays empty without the keys, so that a start with them still works', async () => {
    const { dataDir } = await harness.newSettings();

    await expect(harness.start({ databaseUrl, dataDir })).rejects.toThrow(/The key .* is missing/);

    const service = await harness.start({ databaseUrl });
    expect(await everythingShown(service, property)).toEqual(shown);
  });
});

describe('the copy of the log in PostgreSQL', () => {
  it('fails verify when it differs from the store, until it is rebuilt', async () => {
    const service = await harness.start();
    await service.admin.create('properties', marinaCourt);
    const event = harness.store.stream().events.find(({ type }) => type === 'PropertyCreated');
    event.data = Buffer.from(event.data.toString().replace('Marina Court', 'Marina Quay'));

    const { differences } = await service.verify();
    await service.app.get(Writer).rebuild();

    expect(differences).toEqual([`events: ${event.revision + 1} differs from the store`]);
    expect(await service.admin.list('properties')).toMatchObject([
      { property_name: 'Marina Quay' },
    ]);
    await expectInSync(service, harness.store);
  });
});

describe('what EventStoreDB is given', () => {
  it("holds nobody's personal details in the clear", async () => {
    const service = await harness.start();
    await service.admin.post('properties', marinaCourt, KEY);

    const { events } = harness.store.stream();
    const stored = events.map(({ data, metadata }) => `${data}${metadata}`).join();

    expect(stored).toContain('Marina Court');
    expect(stored).not.toMatch(/Mei Ling|admin@example\.com|\$argon2/);
  });
});
