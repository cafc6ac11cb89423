import { SetupError, StoreUnavailable } from '../../src/platform/errors.js';
import { aProperty } from '../examples.js';
import { expectInSync, propertyCodes, useHarness } from './harness.js';

const harness = useHarness();
const withCode = (property_code) => aProperty({ property_code });

/** Runs a service just long enough to create some properties. */
async function fill(codes, settings = {}) {
  const service = await harness.start(settings);
  for (const code of codes) await service.admin.create('properties', withCode(code));
  await service.stop();
}

async function storeOfAnotherBusiness(codes) {
  const store = await harness.newStore();
  await fill(codes, { ...(await harness.newSettings()), eventStoreUrl: store.url });
  return store;
}

async function expectStartToFail(settings, sentence) {
  const start = harness.start(settings);
  await expect(start).rejects.toThrow(SetupError);
  await expect(start).rejects.toThrow(sentence);
}

describe('the start stops with a clear error', () => {
  it.each([0, 1])('when the store has only %i of the events in the tables', async (length) => {
    await fill(['AAA']);
    harness.store.truncate(length);

    await expectStartToFail({}, 'The store at EVENTSTORE_URL is behind this database');

    expect(harness.store.stream().events).toHaveLength(length);
  });

  it.each([
    ['as long', ['XXX']],
    ['longer', ['XXX', 'YYY']],
  ])('on another log that is %s, and harms nothing', async (_case, codes) => {
    await fill(['AAA']);
    const other = await storeOfAnotherBusiness(codes);

    await expectStartToFail({ eventStoreUrl: other.url }, 'holds another log');

    const service = await harness.start();
    expect(await propertyCodes(service)).toEqual(['AAA']);
    await expectInSync(service, harness.store);
  });

  it('when EVENTSTORE_URL has been left out', async () => {
    await fill([]);

    await expectStartToFail({ eventStoreUrl: undefined }, 'set EVENTSTORE_URL');
  });

  it('when the store does not answer', async () => {
    harness.store.stop();

    await expectStartToFail({}, 'EventStoreDB does not answer; check EVENTSTORE_URL');
  });

  it('when EVENTSTORE_URL is malformed', async () => {
    await expectStartToFail({ eventStoreUrl: 'esdb://' }, 'EVENTSTORE_URL must look like');
  });
});

describe('a new leader that does not show the latest events yet', () => {
  const hideLastEvent = () => harness.store.startToLead(harness.store.stream().events.length - 1);

  it('stops a start as a store that is down, and not as one that has lost events', async () => {
    await fill(['AAA']);
    hideLastEvent();

    await expectStartToFail({}, 'EventStoreDB does not answer');
  });

  it('is no difference to verify', async () => {
    const service = await harness.start();
    await service.admin.create('properties', withCode('AAA'));
    hideLastEvent();

    await expect(service.verify()).rejects.toThrow(StoreUnavailable);
  });
});

describe('a running service writes nothing', () => {
  it('to a store that has lost events', async () => {
    const service = await harness.start();
    await service.admin.create('properties', withCode('AAA'));
    harness.store.truncate(1);

    const response = await service.admin.post('properties', withCode('BBB'));

    expect(response.status).toBe(503);
    // A rent run reads the log before its first command.
    expect((await service.admin.post('rent-runs', { month: '2026-01' })).status).toBe(503);
    expect(harness.store.stream().events).toHaveLength(1);
    expect(await propertyCodes(service)).toEqual(['AAA']);
  });

  it('to another log of the same length that has taken the place of its own', async () => {
    const { events } = (await storeOfAnotherBusiness(['XXX'])).stream();
    const service = await harness.start();
    await service.admin.create('properties', withCode('AAA'));
    harness.store.stream().events = [...events];

    const response = await service.admin.post('properties', withCode('BBB'));

    expect(response.status).toBe(503);
    expect(harness.store.stream().events).toEqual(events);
  });
});
