import { Writer } from '../../src/platform/eventing/commands/writer.js';
import { aProperty, aTenancy, homeWithRooms, termsFor } from '../examples.js';
import { expectInSync, useHarness } from './harness.js';

const harness = useHarness();

/**
 * Two tenancies change places, and so do two property codes. Every step is valid, but nearly any
 * earlier state of one record clashes with a later state of the other.
 */
async function swapPlaces(admin) {
  const { room } = await homeWithRooms(admin);
  const [early, late, aside] = [termsFor(0, 99), termsFor(100, 199), termsFor(200, 299)];
  const first = await admin.create('tenancies', aTenancy(room, early));
  const second = await admin.create('tenancies', aTenancy(room, late));
  await admin.correct(`tenancies/${first.id}`, aside);
  await admin.correct(`tenancies/${second.id}`, early);
  await admin.correct(`tenancies/${first.id}`, late);

  await admin.remove(`tenancies/${second.id}`);
  await admin.create('tenancies', aTenancy(room, early));

  const one = await admin.create('properties', aProperty({ property_code: 'ONE' }));
  const two = await admin.create('properties', aProperty({ property_code: 'TWO' }));
  await admin.correct(`properties/${one.id}`, { property_code: 'TMP' });
  await admin.correct(`properties/${two.id}`, { property_code: 'ONE' });
  await admin.correct(`properties/${one.id}`, { property_code: 'TWO' });
}

const listsOf = ({ admin }) => Promise.all([admin.list('tenancies'), admin.list('properties')]);

describe('valid history whose part-way states overlap', () => {
  let service;
  let lists;

  beforeEach(async () => {
    service = await harness.start();
    await swapPlaces(service.admin);
    lists = await listsOf(service);
  });

  it('is rebuilt to the same tables', async () => {
    await service.app.get(Writer).rebuild();

    expect(await listsOf(service)).toEqual(lists);
    await expectInSync(service, harness.store);
  });

  it('is caught up with in one step by an empty database', async () => {
    const { databaseUrl } = await harness.newSettings();
    const fresh = await harness.start({ databaseUrl });

    expect(await listsOf(fresh)).toEqual(lists);
    await expectInSync(fresh, harness.store);
  });
});
