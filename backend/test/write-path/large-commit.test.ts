import { aProperty } from '../examples.js';
import { useHarness } from './harness.js';

const harness = useHarness();

/** Each one is valid, and the body is under 1 MB. Sealing them is what takes the commit over. */
function oversizedLandlords() {
  const alternate = { alternate_name: '陳'.repeat(100) };
  return Array.from({ length: 50 }, () => ({
    contact_first_name: 'Mei Ling',
    alternate_contacts: Array.from({ length: 50 }, () => alternate),
  }));
}

describe.each([
  ['EventStoreDB', {}],
  ['PostgreSQL', { eventStoreUrl: undefined }],
])('with the log in %s', (_, overrides) => {
  it('a commit over 1 MiB gets 413, records nothing, and holds up no other', async () => {
    const service = await harness.start(overrides);
    const before = await service.eventCount();
    harness.store.appends = [];

    const large = aProperty({ landlords: oversizedLandlords() });
    const response = await service.admin.post('properties', large);

    expect(response).toMatchObject({
      status: 413,
      body: {
        message: 'This change is too large to record in one step. Make it in smaller parts.',
      },
    });
    expect(harness.store.appends).toEqual([]);
    expect(await service.eventCount()).toBe(before);
    expect((await service.admin.create('properties', aProperty())).property_id).toBe('P-0001');
    expect((await service.verify()).differences).toEqual([]);
  });
});
