import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { sql } from 'kysely';
import { recordTypes } from '../../src/app-module.js';
import { setContext, SYSTEM } from '../../src/platform/eventing/commands/command-context.js';
import { Writer } from '../../src/platform/eventing/commands/writer.js';
import { MAX_APPEND_BYTES } from '../../src/platform/eventing/log/event-log.js';
import { aProperty, LEASE } from '../examples.js';
import { enqueue, expectInSync, propertyCodes, useHarness } from './harness.js';

const harness = useHarness();
let service;

const property = (property_code, monthly_rent) =>
  aProperty({ property_code, lease: { ...LEASE, monthly_rent } });

const keyFiles = () => readdir(path.join(harness.settings.dataDir, 'files', 'keys'));

beforeEach(async () => {
  service = await harness.start();
  // No decision knows of this rule, so only the constraint can refuse, after rows are written.
  await sql`create unique index on property_leases (monthly_rent)`.execute(service.db);
});

describe('commands that wait for the writer', () => {
  it('share one append, in which the refused ones leave no trace', async () => {
    const held = harness.store.holdNextAppend();
    const first = service.admin.post('properties', property('AAA', 1000));
    const proceed = await held;
    const eventsPerCommand = harness.store.appends.pop();
    harness.store.appends = [];
    const waiting = await enqueue(service, [
      property('BBB', 2000),
      property('BBB', 3000), // refused by a rule
      property('CCC', 2000), // refused by the constraint
      property('DDD', 4000),
    ]);

    proceed();
    const responses = await Promise.all([first, ...waiting]);

    expect(responses.map(({ status }) => status)).toEqual([201, 201, 409, 409, 201]);
    expect(harness.store.appends).toEqual([2 * eventsPerCommand]);
    expect(await propertyCodes(service)).toEqual(['AAA', 'BBB', 'DDD']);
    expect(responses[4].body.property_id).toBe('P-0003');
    expect(await service.admin.list('landlords')).toHaveLength(3);
    await expectInSync(service, harness.store);
  });

  it('take a second append when together they are too large for one', async () => {
    const { id } = await service.admin.create('properties', property('AAA', 1000));
    const type = recordTypes.named('property');
    harness.store.appends = [];

    // No request may be this long, so these go to the writer directly.
    const corrections = ['a', 'b', 'c'].map((letter) => {
      const data = { property_notes: letter.repeat(MAX_APPEND_BYTES * 0.4) };
      const command = {};
      setContext(command, SYSTEM);
      return service.app.get(Writer).commit(command, async (work) => {
        await work.load(type, { id });
        return work.record(type, id, [{ type: 'PropertyCorrected', data }]).id;
      });
    });
    await Promise.all(corrections);

    expect(harness.store.appends).toEqual([2, 1]);
    expect((await service.admin.read(`properties/${id}`)).version).toBe(4);
    await expectInSync(service, harness.store);
  });
});

describe('a command that breaks a constraint', () => {
  it('appends nothing and makes no key', async () => {
    await service.admin.create('properties', property('AAA', 1000));
    const keys = await keyFiles();
    harness.store.appends = [];

    const response = await service.admin.post('properties', property('BBB', 1000));

    expect(response.status).toBe(409);
    expect(harness.store.appends).toEqual([]);
    expect(await keyFiles()).toEqual(keys);
    await expectInSync(service, harness.store);
  });

  // One that failed at the commit would be too late: its events could never be caught up.
  it('always finds out before the append, because no constraint can be deferred', async () => {
    const { rows } = await sql`select conname from pg_constraint where condeferrable`.execute(
      service.db,
    );

    expect(rows).toEqual([]);
  });
});
