import { eventually } from '../eventstore/eventually.js';
import { aProperty, aRoom } from '../examples.js';
import { crashAfterAppend, expectInSync, propertyCodes, useHarness } from './harness.js';

const harness = useHarness();
const withCode = (property_code) => aProperty({ property_code });

describe('after a crash between the append and the commit, the tables catch up', () => {
  async function crashedService() {
    harness.withoutTimer();
    const service = await harness.start();

    const response = await crashAfterAppend(service, harness.store, withCode('AAA'));

    expect(response.status).toBe(503);
    expect(await propertyCodes(service)).toEqual([]);
    return service;
  }

  it('at the next start', async () => {
    await (await crashedService()).stop();

    const service = await harness.start();

    expect(await propertyCodes(service)).toEqual(['AAA']);
    await expectInSync(service, harness.store);
  });

  it('on a timer, again and again, with no request to prompt it', async () => {
    const service = await harness.start();

    await crashAfterAppend(service, harness.store, withCode('AAA'));
    await eventually(async () => expect(await propertyCodes(service)).toEqual(['AAA']));
    await crashAfterAppend(service, harness.store, withCode('BBB'));
    await eventually(async () => expect(await propertyCodes(service)).toEqual(['AAA', 'BBB']));

    await expectInSync(service, harness.store);
  });

  it('before a command is refused on stale tables', async () => {
    const service = await crashedService();
    const { record } = harness.store
      .stream()
      .events.map(({ metadata }) => JSON.parse(metadata))
      .find((metadata) => metadata.record.type === 'property');

    // The tables do not know this property, so on their own they would refuse the room.
    const room = await service.admin.create('rooms', aRoom({ id: record.id }));

    expect(room.property).toMatchObject({ property_code: 'AAA' });
    await expectInSync(service, harness.store);
  });

  it('before the record in a path is said not to exist', async () => {
    const service = await crashedService();

    const corrected = await service.admin.correct('properties/P-0001', { property_notes: 'Found' });

    expect(corrected).toMatchObject({ property_code: 'AAA', property_notes: 'Found' });
  });

  it('before a command is accepted on stale tables', async () => {
    const service = await crashedService();

    const duplicate = await service.admin.post('properties', withCode('AAA'));
    const next = await service.admin.create('properties', withCode('BBB'));

    expect(duplicate.status).toBe(409);
    expect(next.property_id).toBe('P-0002');
    await expectInSync(service, harness.store);
  });
});
