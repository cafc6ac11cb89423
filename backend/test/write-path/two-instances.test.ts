import { aProperty } from '../examples.js';
import { expectInSync, propertyCodes, useHarness } from './harness.js';

const harness = useHarness();

describe('two instances, started together on one store and one database', () => {
  let instances;

  beforeEach(async () => {
    instances = await Promise.all([harness.start(), harness.start()]);
  });

  /** Sends all the requests at once, to each instance in turn. */
  function postToBoth(properties, headers?) {
    return Promise.all(
      properties.map((body, index) => instances[index % 2].admin.post('properties', body, headers)),
    );
  }

  it('lose no write, and use no number twice', async () => {
    const properties = Array.from({ length: 30 }, () => aProperty());

    const responses = await postToBoth(properties);

    const numbers = properties.map((_, index) => `P-${String(index + 1).padStart(4, '0')}`);
    const codes = properties.map((property) => property.property_code);
    expect(responses.map(({ body }) => body.property_id).sort()).toEqual(numbers);
    expect((await propertyCodes(instances[0])).sort()).toEqual(codes.sort());
    expect(await instances[1].admin.list('staff')).toHaveLength(1);
    await expectInSync(instances[1], harness.store);
  });

  it('give a contested property code to exactly one request', async () => {
    const responses = await postToBoth(Array(4).fill(aProperty()));

    expect(responses.map(({ status }) => status).sort()).toEqual([201, 409, 409, 409]);
    await expectInSync(instances[0], harness.store);
  });

  it('write a request once when both are given its Idempotency-Key', async () => {
    const responses = await postToBoth(Array(4).fill(aProperty()), { 'Idempotency-Key': 'once' });

    expect(responses.map(({ body }) => body.property_id)).toEqual(Array(4).fill('P-0001'));
    await expectInSync(instances[0], harness.store);
  });
});
