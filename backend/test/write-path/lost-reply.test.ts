import { aProperty } from '../examples.js';
import { expectInSync, SHORT_TIMEOUT, propertyCodes, useHarness } from './harness.js';

const harness = useHarness();
const KEY = { 'Idempotency-Key': 'first-property' };
const property = aProperty({ property_code: 'AAA' });

describe('a write whose outcome is unknown, sent again with its Idempotency-Key', () => {
  let service;

  beforeEach(async () => {
    harness.withoutTimer();
    service = await harness.start(SHORT_TIMEOUT);
  });

  async function sendWithoutAnswer() {
    expect((await service.admin.post('properties', property, KEY)).status).toBe(503);
  }

  async function expectWrittenOnce(response) {
    expect(response).toMatchObject({ status: 201, body: { property_id: 'P-0001', version: 1 } });
    expect(await propertyCodes(service)).toEqual(['AAA']);
    await expectInSync(service, harness.store);
  }

  it('is not written again if only the reply was lost', async () => {
    harness.store.dropNextReply();
    await sendWithoutAnswer();
    const stored = [...harness.store.stream().events];

    const response = await service.admin.post('properties', property, KEY);

    expect(harness.store.stream().events).toEqual(stored);
    await expectWrittenOnce(response);
  });

  it('is written once if the first append lands during the second attempt', async () => {
    const first = harness.store.holdNextAppend();
    await sendWithoutAnswer();

    const second = harness.store.holdNextAppend();
    const response = service.admin.post('properties', property, KEY);
    for (const proceed of await Promise.all([first, second])) proceed();

    await expectWrittenOnce(await response);
  });

  it('is written once if the first append lands after the second attempt', async () => {
    const first = harness.store.holdNextAppend();
    await sendWithoutAnswer();

    const response = await service.admin.post('properties', property, KEY);
    (await first)();

    await expectWrittenOnce(response);
  });

  it('is refused if the key now comes with another body', async () => {
    harness.store.dropNextReply();
    await sendWithoutAnswer();

    const response = await service.admin.post('properties', aProperty(), KEY);

    expect(response.status).toBe(409);
    expect(await propertyCodes(service)).toEqual(['AAA']);
    await expectInSync(service, harness.store);
  });
});
