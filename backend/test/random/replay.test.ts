import { jest } from '@jest/globals';
import fc from 'fast-check';
import { Writer } from '../../src/platform/eventing/commands/writer.js';
import { useService } from '../service.js';
import { action, createProperty, DELETABLE } from './actions.js';

const service = useService();
// The sequences are short, but a busy machine may take a while over all of them.
jest.setTimeout(240_000);

const SEED = Number(process.env.TEST_SEED ?? 2026);

async function everything() {
  const resources = [...DELETABLE, 'deleted'];
  const lists = await Promise.all(resources.map((resource) => service.admin.list(resource)));
  return Object.fromEntries(resources.map((resource, index) => [resource, lists[index]]));
}

function pickerFor(lists) {
  return (resource, index) => {
    const row = lists[resource][index % lists[resource].length];
    return resource === 'deleted' ? `${row?.resource}/${row?.id}` : row?.id;
  };
}

/** Sends a few requests at once, so that they also share the writer's transactions. */
async function perform(actions, accepted) {
  const pick = pickerFor(await everything());

  await Promise.all(
    actions.map(async ({ name, request }) => {
      const { status, body } = await service.admin.send(...request(pick));
      expect(status).toBeLessThan(500);
      // A rule, with a message that names the other record, must refuse before any constraint does.
      expect(body.message).not.toBe('This change conflicts with another record');
      if (status < 300) accepted.add(name);
    }),
  );
}

/** The rules that no constraint guards, checked without the code that enforces them. */
function expectRulesToHold({ properties, tenancies, tenants }) {
  const liveTenants = tenants.map(({ id }) => id);

  for (const { landlords } of properties.filter((property) => property.landlords.length > 0)) {
    expect(landlords.filter((landlord) => landlord.main_landlord)).toHaveLength(1);
  }
  for (const one of tenancies) {
    const startsDuring = (other) =>
      other !== one &&
      other.start_date >= one.start_date &&
      other.start_date <= (one.end_date ?? '9');
    const inSamePlace = (other) =>
      other.room_id === one.room_id ||
      (other.property_id === one.property_id &&
        [one, other].some(({ room }) => room.room_type === 'Whole Unit'));

    expect(one.tenants.filter((tenant) => tenant.main_tenant)).toHaveLength(1);
    expect(liveTenants).toEqual(expect.arrayContaining(one.tenants.map(({ id }) => id)));
    expect(tenancies.filter(startsDuring).filter(inSamePlace)).toEqual([]);
  }
}

it('replays any sequence of commands to exactly the live tables', async () => {
  const rounds = fc.array(fc.array(action, { minLength: 1, maxLength: 3 }), {
    minLength: 8,
    maxLength: 12,
  });
  const accepted = new Set();

  const replayEqualsTables = fc.asyncProperty(createProperty, rounds, async (first, rest) => {
    for (const actions of [[first], ...rest]) await perform(actions, accepted);
    const live = await everything();

    expectRulesToHold(live);
    expect((await service.verify()).differences).toEqual([]);
    await service.app.get(Writer).rebuild();
    expect(await everything()).toEqual(live);

    for (const { id } of live.properties) await service.admin.remove(`properties/${id}`);
  });
  await fc.assert(replayEqualsTables, { seed: SEED, numRuns: 12, endOnFailure: true });

  expect(accepted.size).toBe(14);
});

it('gets back exactly what was there by restoring a deletion at once', async () => {
  const withoutVersions = (lists) =>
    JSON.stringify(lists, (key, value) =>
      /^(version|system_updated_)/.test(key) ? undefined : value,
    );
  const sequence = fc.array(action, { minLength: 6, maxLength: 10 });
  // People are left out, since whoever took over from a main one stays main.
  const target = fc.tuple(
    fc.constantFrom('properties', 'property-leases', 'rooms', 'tenancies'),
    fc.nat(20),
  );
  let restored = 0;

  const restoreUndoes = fc.asyncProperty(
    createProperty,
    sequence,
    target,
    async (first, rest, [resource, at]) => {
      for (const one of [first, ...rest]) await perform([one], new Set());
      const before = await everything();
      const id = pickerFor(before)(resource, at);
      if (!id) return;

      await service.admin.remove(`${resource}/${id}`);
      await service.admin.create(`${resource}/${id}/restore`);

      expect(withoutVersions(await everything())).toBe(withoutVersions(before));
      restored += 1;
    },
  );
  await fc.assert(restoreUndoes, { seed: SEED, numRuns: 12, endOnFailure: true });

  expect(restored).toBeGreaterThan(5);
});
