import { linkedTo, readyDocument } from '../../../../test/documents.js';
import { aRoom, aTenancy, aTenant, homeWithRooms, namesOf } from '../../../../test/examples.js';
import { useService } from '../../../../test/service.js';

const service = useService();

const named = (contact_first_name) => ({ contact_first_name });
const labelsOf = (taken) => taken.map(({ label }) => label);

/** A let room, and one record of each other resource. `at` holds their paths. */
async function household(overrides = {}) {
  const { admin } = service;
  const { property, room } = await homeWithRooms(admin, ['CMR'], overrides.property);
  const tenancy = await admin.create('tenancies', aTenancy(room, overrides.tenancy));
  const agent = await admin.create('agents', named('Ana'));
  const records = {
    properties: property,
    'property-leases': property.lease,
    rooms: room,
    tenancies: tenancy,
    landlords: property.landlords[0],
    tenants: tenancy.tenants[0],
    agents: agent,
    vendors: await admin.create('vendors', named('Ben')),
    others: await admin.create('others', named('Cy')),
  };
  const at = Object.fromEntries(
    Object.entries(records).map(([resource, { id }]) => [resource, `${resource}/${id}`]),
  );
  return { property, room, tenancy, agent, at };
}

/** Every record that can be read, without what each event changes in any case. */
async function liveRecords(at) {
  const live = {};
  for (const [resource, path] of Object.entries(at)) {
    const { status, body } = await service.admin.get(path);
    const essentials = (key, value) => (/^(version|system_updated)/.test(key) ? undefined : value);
    if (status === 200) live[resource] = JSON.stringify(body, essentials);
  }
  return live;
}

/** The reason that the preview gives, once the restore has given the same and changed nothing. */
async function obstacleTo(path) {
  const before = await service.eventCount();
  const { obstacle } = await service.admin.read(`${path}/restore-preview`);
  const { status, body } = await service.admin.post(`${path}/restore`);

  expect([status, body.message, await service.eventCount()]).toEqual([409, obstacle, before]);
  return obstacle;
}

/** A resource, the other records that go with one of its own, and how that is counted. */
const DELETIONS = [
  [
    'properties',
    ['property-leases', 'rooms', 'tenancies'],
    ['1 lease', '1 room', '1 tenancy', '1 landlord link', '1 tenant link'],
  ],
  ['property-leases', [], []],
  ['rooms', ['tenancies'], ['1 tenancy', '1 tenant link']],
  ['tenancies', [], ['1 tenant link']],
  ['landlords', [], ['1 landlord link']],
  ['tenants', ['tenancies'], ['1 tenancy', '1 tenant link']],
  ['agents', [], []],
  ['vendors', [], []],
  ['others', [], []],
  ['documents', [], ['1 link to a record']],
];

describe('deleting and restoring', () => {
  let at, staff;

  beforeAll(async () => {
    const home = await household();
    const document = await readyDocument(service.admin, linkedTo(home.property));
    at = { ...home.at, documents: `documents/${document.id}` };
    staff = await service.signInAs('staff');
  });

  it.each(DELETIONS)('%s', async (resource, goesAlong, counted) => {
    const path = at[resource];
    const before = await liveRecords(at);
    const warned = await staff.read(`${path}/deletion-preview`);

    const { id } = await staff.remove(path);
    const left = await liveRecords(at);
    const preview = await service.admin.read(`${path}/restore-preview`);

    expect(Object.keys(at).filter((name) => !left[name] && name !== resource)).toEqual(goesAlong);
    expect(left[resource]).toBeUndefined();
    expect(await service.admin.list('deleted')).toMatchObject([
      { id, resource, deleted_by: { name: 'Test staff' }, taken: warned },
    ]);
    expect([labelsOf(warned), preview.taken, preview.obstacle]).toEqual([counted, warned, null]);
    expect(preview.records.map((record) => record.resource)).toEqual(goesAlong);
    expect((await staff.get(`${path}/restore-preview`)).status).toBe(403);
    expect((await staff.post(`${path}/restore`)).status).toBe(403);

    await service.admin.create(`${path}/restore`);
    expect(await liveRecords(at)).toEqual(before);
    expect(await obstacleTo(path)).toMatch(/is not deleted$/);
  });
});

describe('a commission', () => {
  async function withCommission() {
    const { at, tenancy, agent } = await household();
    const terms = { tenancy_id: tenancy.id, agent_id: agent.id, amount: 250, date: '2026-03-01' };
    const { id } = await service.admin.create('commissions', terms);
    return { at: { ...at, commissions: `commissions/${id}` }, tenancy, id };
  }

  it('is listed under its tenancy, and comes back as it was', async () => {
    const { at, tenancy } = await withCommission();
    const before = await liveRecords(at);
    await service.admin.remove(at.commissions);

    expect(
      await service.admin.list('deleted', { filter: { resource: 'commissions' } }),
    ).toMatchObject([
      { label: `$250.00 on 01 Mar 2026, Tenancy ${tenancy.tenancy_id}`, taken: [] },
    ]);
    await service.admin.create(`${at.commissions}/restore`);
    expect(await liveRecords(at)).toEqual(before);
  });

  it('goes and comes back with its tenancy', async () => {
    const { at, id } = await withCommission();
    await service.admin.remove(at.tenancies);

    expect((await service.admin.get(at.commissions)).status).toBe(404);
    expect((await service.admin.read(`${at.tenancies}/restore-preview`)).records).toMatchObject([
      { id },
    ]);
    await service.admin.create(`${at.tenancies}/restore`);
    expect((await service.admin.get(at.commissions)).status).toBe(200);
  });

  it.each(['tenancies', 'agents'])('needs its deleted %s back first', async (needed) => {
    const { at } = await withCommission();
    await service.admin.remove(at.commissions);
    await service.admin.remove(at[needed]);

    expect(await obstacleTo(at.commissions)).toMatch(/is still deleted$/);
    await service.admin.create(`${at[needed]}/restore`);
    expect((await service.admin.get(at.commissions)).status).toBe(404);
    await service.admin.create(`${at.commissions}/restore`);
  });
});

it('restores a member of staff as they were, once their email is free again', async () => {
  const account = { name: 'Farah', email: 'farah@example.com', role: 'viewer' };
  const at = { staff: `staff/${(await service.admin.create('staff/invitations', account)).id}` };
  const before = await liveRecords(at);
  await service.admin.remove(at.staff);
  const next = await service.admin.create('staff/invitations', account);

  expect(await service.admin.list('deleted', { filter: { resource: 'staff' } })).toMatchObject([
    { label: 'Farah', deleted_by: { name: 'Administrator' }, taken: [] },
  ]);
  expect(await obstacleTo(at.staff)).toContain(`${next.staff_id} already has this email`);
  await service.admin.remove(`staff/${next.id}`);
  await service.admin.create(`${at.staff}/restore`);
  expect(await liveRecords(at)).toEqual(before);
});

it('says of an erased ID document that it is, and does not restore it', async () => {
  const tenant = await service.admin.create('tenants', aTenant());
  const asId = { document_type: 'ID Document', entity_type: 'tenant' };
  const { id } = await readyDocument(service.admin, linkedTo(tenant, asId));
  await service.admin.create(`tenants/${tenant.id}/erase`);

  expect(await service.admin.read(`deleted/${id}`)).toMatchObject({ erased: true });
  expect(await obstacleTo(`documents/${id}`)).toContain('its file has been erased');
});

it.each([
  ['tenancies', 'rooms'],
  ['tenancies', 'tenants'],
  ['rooms', 'properties'],
  ['property-leases', 'properties'],
])('leaves %s that were deleted before their %s, and that need them back', async (part, whole) => {
  const { at } = await household();
  await service.admin.remove(at[part]);
  await service.admin.remove(at[whole]);

  expect(await obstacleTo(at[part])).toMatch(/\([A-Z]-\d{4}\) is still deleted$/);
  const { records } = await service.admin.read(`${at[whole]}/restore-preview`);
  expect(records.map(({ resource }) => resource)).not.toContain(part);

  await service.admin.create(`${at[whole]}/restore`);
  expect((await service.admin.get(at[part])).status).toBe(404);
  await service.admin.create(`${at[part]}/restore`);
});

it.each(['tenancies', 'tenants'])('does not restore %s into a room let again', async (resource) => {
  const { at, room } = await household();
  await service.admin.remove(at[resource]);
  const next = await service.admin.create('tenancies', aTenancy(room));

  expect(await obstacleTo(at[resource])).toContain(`(Tenancy ${next.tenancy_id})`);
});

it('does not restore a let room while the Whole Unit is let', async () => {
  const { at, property } = await household();
  await service.admin.remove(at.rooms);
  const whole = await service.admin.create('rooms', aRoom(property, { room_type: 'Whole Unit' }));
  const next = await service.admin.create('tenancies', aTenancy(whole));

  expect(await obstacleTo(at.rooms)).toContain(`(Tenancy ${next.tenancy_id}), and a Whole Unit`);
});

it.each([
  ['landlords', 'properties', 'property'],
  ['tenants', 'tenancies', 'tenancy'],
])('makes the next of the %s main, for good', async (people, owner, part) => {
  const { at } = await household({ [part]: { [people]: [named('Ana'), named('Ben')] } });
  const names = async () => namesOf((await service.admin.read(at[owner]))[people]).sort();

  await service.admin.remove(at[people]);
  expect(await names()).toEqual(['Ben*']);
  await service.admin.create(`${at[people]}/restore`);
  expect(await names()).toEqual(['Ana', 'Ben*']);
});

it('leaves tables that the log agrees with', async () => {
  expect((await service.verify()).differences).toEqual([]);
});
