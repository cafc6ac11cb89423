import { sql } from 'kysely';
import { eventually } from '../eventstore/eventually.js';
import { aProperty } from '../examples.js';
import { AccessRecorder } from '../../src/modules/administration/accesses/index.js';
import { ADMIN } from '../service.js';
import { enqueue, expectInSync, SHORT_TIMEOUT, propertyCodes, useHarness } from './harness.js';

const harness = useHarness();
const withCode = (property_code) => aProperty({ property_code });

const UNAVAILABLE = {
  status: 503,
  body: { message: 'EventStoreDB is not available. Please try again shortly.' },
};

describe('while EventStoreDB does not answer', () => {
  it('reads and sign-ins go on, with more writes waiting than the pool has room for', async () => {
    const service = await harness.start();
    await service.admin.create('properties', withCode('AAA'));
    const held = harness.store.holdNextAppend();
    const first = service.admin.post('properties', aProperty());
    const proceed = await held;
    const many = Array.from({ length: service.db.pool.options.max + 2 }, () => aProperty());
    const waiting = await enqueue(service, many);

    const reader = await service.anonymous.signIn(ADMIN);
    expect(await reader.list('properties')).toMatchObject([{ property_code: 'AAA' }]);

    proceed();
    for (const response of await Promise.all([first, ...waiting]))
      expect(response.status).toBe(201);
  });

  it('a hung append gets 503 and leaves nothing, and the service recovers', async () => {
    const service = await harness.start(SHORT_TIMEOUT);
    harness.store.hang('append');

    expect(await service.admin.post('properties', withCode('AAA'))).toMatchObject(UNAVAILABLE);
    expect(await propertyCodes(service)).toEqual([]);

    harness.store.heal();
    expect((await service.admin.create('properties', withCode('AAA'))).property_id).toBe('P-0001');
    await expectInSync(service, harness.store);
  });

  it('a sign-in succeeds, and is recorded once, with its own time, when the store is back', async () => {
    const service = await harness.start();
    harness.store.stop();
    await service.anonymous.signIn(ADMIN);
    const { occurred_at } = await service.db
      .updateTable('unrecorded_accesses')
      .set({ occurred_at: sql`occurred_at - interval '1 hour'` })
      .returning('occurred_at')
      .executeTakeFirstOrThrow();

    await harness.store.restart();
    await eventually(() => Promise.all([1, 2].map(() => service.app.get(AccessRecorder).run())));

    const signIns = service.db.selectFrom('sign_ins').select('occurred_at').orderBy('number');
    expect(await signIns.execute()).toEqual([{ occurred_at: null }, { occurred_at }]);
    await expectInSync(service, harness.store);
  });

  it('writes get 503 until a stopped server is back', async () => {
    const service = await harness.start();
    await service.admin.create('properties', withCode('AAA'));
    harness.store.stop();

    expect(await service.admin.post('properties', withCode('BBB'))).toMatchObject(UNAVAILABLE);
    // The tables alone would refuse this one, but nothing shows that they are up to date.
    expect(await service.admin.post('properties', withCode('AAA'))).toMatchObject(UNAVAILABLE);

    await harness.store.restart();
    await service.admin.create('properties', withCode('BBB'));
    expect(await propertyCodes(service)).toEqual(['AAA', 'BBB']);
    await expectInSync(service, harness.store);
  });
});
