import { listPath } from '../../../../test/client.js';
import { aProperty, aRoom, aTenancy, inDays } from '../../../../test/examples.js';
import { ADMIN, useService } from '../../../../test/service.js';
import { hashOfSecret } from '#platform/auth';
import { Dispatcher, Writer } from '#platform/eventing';
import { newId, RecordTypes } from '#platform/records';
import { CreateVendor } from '#modules/people';

const service = useService();
let devi, deviId, property, rooms;

const entries = (filter = {}) => service.admin.list('events', { filter });
const summaries = async (filter?) => (await entries(filter)).map(({ summary }) => summary);
const recordsOf = ({ id }, parameters?) => service.admin.list(`events/${id}/records`, parameters);

function addVendor(contact_first_name, context) {
  const actor = { id: deviId, role: 'staff' };
  return service.app
    .get(Dispatcher)
    .dispatch(CreateVendor, { contact_first_name }, { actor, ...context });
}

beforeAll(async () => {
  devi = await service.signInAs('staff');
  deviId = devi.session.user.id;
  await devi.correct('auth/user', { name: 'Devi' });
  property = await devi.create('properties', aProperty());
  rooms = await devi.create('rooms/bulk', { property_id: property.id, room_condition: 'Good' });
  await service.admin.correct(`properties/${property.id}`, { lease: { monthly_rent: 6300.5 } });
  await devi.remove(`rooms/${rooms[0].id}`);
});

it('has one sentence for each command, newest first, for administrators alone', async () => {
  expect((await summaries()).slice(0, 4)).toEqual([
    'Devi deleted room CMR01 in Marina Court',
    'Administrator updated property Marina Court',
    'Devi created 3 rooms in Marina Court',
    'Devi created property Marina Court',
  ]);

  const [{ id }] = await entries();
  for (const path of ['events', 'events/options', `events/${id}/records`]) {
    expect((await devi.get(path)).status).toBe(403);
  }
});

it("lists a command's records, field by field", async () => {
  const [, corrected, , created] = await entries();

  expect((await recordsOf(created)).map(({ summary }) => summary)).toEqual([
    'Landlord created',
    'Property created',
    'Property lease added',
  ]);
  expect((await recordsOf(corrected))[0].changes).toEqual([
    { field: 'monthly_rent', label: 'Monthly rent', kind: 'money', before: 6200, after: 6300.5 },
  ]);
});

it('filters by person, record, kind and type, deleted records included', async () => {
  const aboutRoom = [
    'Devi deleted room CMR01 in Marina Court',
    'Devi created 3 rooms in Marina Court',
  ];

  expect(await summaries({ record_id: rooms[0].id })).toEqual(aboutRoom);
  expect(await summaries({ q: rooms[0].room_id })).toEqual(aboutRoom);
  expect(await summaries({ kind: 'room' })).toEqual(aboutRoom);
  expect(await summaries({ type: 'RoomDeleted' })).toEqual([aboutRoom[0]]);
  expect(await summaries({ actor_id: deviId, kind: 'property' })).toEqual([
    'Devi created property Marina Court',
  ]);
  expect(await summaries({ actor_id: 'system' })).toEqual([
    'Roomledger added staff member Administrator',
  ]);
});

it('serves one entry, and one deletion, as their lists do', async () => {
  for (const resource of ['events', 'deleted']) {
    const [first] = await service.admin.list(resource);
    expect(await service.admin.read(`${resource}/${first.id}`)).toEqual(first);

    for (const id of ['x', newId()]) {
      expect((await service.admin.get(`${resource}/${id}`)).status).toBe(404);
    }
  }
});

it('gives each record type its own display prefix', () => {
  const prefixes = service.app.get(RecordTypes).all.map((type) => type.displayPrefix);
  expect(prefixes).toEqual([...new Set(prefixes)]);
});

it('refuses an unknown filter or entry', async () => {
  const filters = [{ from: '2026-02-30' }, { kind: 'x' }, { actor_id: 'x' }, { record_id: 7 }];
  for (const filter of filters) {
    expect((await service.admin.get(listPath('events', { filter }))).status).toBe(400);
  }
  for (const id of ['x', newId()]) {
    expect((await service.admin.get(`events/${id}/records`)).status).toBe(404);
  }
  expect(await entries({ actor_id: [], from: [], kind: [] })).toEqual([]);
});

it('shows no password, hash or token, and no request that changed nothing', async () => {
  const before = await summaries();
  await devi.put(`rooms/${rooms[1].id}`, {}, { 'Idempotency-Key': 'changes nothing' });
  expect(await summaries()).toEqual(before);

  const password = 'another long password';
  await devi.create('auth/password', { current_password: ADMIN.password, password });
  const all = await entries();
  const shown = JSON.stringify([all, await Promise.all(all.map((entry) => recordsOf(entry)))]);
  const staff = await service.db.selectFrom('staff').select('password_hash').execute();

  expect(shown).toContain('Devi changed their own password');
  const secrets = [password, ADMIN.password, devi.session.access_token, 'password_hash'];
  for (const secret of [...secrets, ...staff.map((member) => member.password_hash)]) {
    expect(shown).not.toContain(secret);
  }
});

it('groups a batch into one entry despite other commits in between, and pages its events', async () => {
  const batchId = newId();
  await Promise.all(['Ana', 'Ben'].map((name) => addVendor(name, { batchId })));
  await service.admin.create('rooms', aRoom(property, { room_number: 'Attic' }));
  await addVendor('Cy', { batchId });

  const [between, batch] = await entries();
  const page = await service.admin.get(listPath(`events/${batchId}/records`, { range: [1, 2] }));

  expect(between.summary).toBe('Administrator created room Attic in Marina Court');
  expect(batch).toMatchObject({ id: batchId, summary: 'Devi created 3 contacts', event_count: 3 });
  expect(page.headers.get('Content-Range')).toBe('records 1-2/3');
  expect(page.body.map(({ record }) => record.label)).toEqual(['Ben', 'Cy']);
  expect(await recordsOf(batch, { filter: { q: 'ben' } })).toHaveLength(1);
});

it("finds a tenancy's changes by its tenant's name, even once they are deleted", async () => {
  const tenants = [{ contact_first_name: 'Kavitha' }, { contact_first_name: "Aoife O'Neill" }];
  const tenancy = await devi.create('tenancies', aTenancy(rooms[1], { tenants }));
  await devi.correct(`tenancies/${tenancy.id}`, { monthly_rent: 1999 });
  await devi.remove(`tenants/${tenancy.tenants[1].id}`);
  const aboutTenancy = await summaries({ record_id: tenancy.id });

  expect(aboutTenancy).toHaveLength(3);
  expect(await summaries({ q: 'kavitha' })).toEqual(aboutTenancy);
  expect(await summaries({ q: `oneill ${rooms[1].room_number}` })).toEqual(aboutTenancy);
});

it('tells erased people apart by their display ids', async () => {
  const { id, contact_id } = await devi.create('agents', { contact_first_name: 'Zubaidah' });
  await service.admin.create(`agents/${id}/erase`);

  expect(await summaries({ record_id: id })).toEqual([
    `Administrator erased agent ${contact_id}`,
    `Devi created agent ${contact_id}`,
  ]);
  expect(await entries({ q: 'zubaidah' })).toEqual([]);
});

it('shows neither the secrets of links and keys nor their hashes', async () => {
  const { admin } = service;
  const key = await admin.create('api-keys', { name: 'Reports' });
  const farah = { name: 'Farah', email: 'farah@example.com', role: 'staff' };
  const { id, link, system_created_at } = await admin.create('staff/invitations', farah);
  const token = link.split('#')[1];
  await service.anonymous.create('auth/set-password', { token, password: ADMIN.password });

  const latest = (await entries()).slice(0, 4);
  const paths = [
    ...latest.map((entry) => `events/${entry.id}/records`),
    ...[`staff/${id}`, `api-keys/${key.id}`].flatMap((record) => [
      `${record}/history`,
      `${record}?as_of=${system_created_at}`,
    ]),
  ];
  const shown = JSON.stringify([latest, await Promise.all(paths.map(admin.read))]);

  expect(shown).toContain('Farah chose a password through a one-time link');
  expect(shown).not.toContain('$argon2');
  for (const secret of [token, key.secret]) {
    expect(shown).not.toContain(secret);
    expect(shown).not.toContain(hashOfSecret(secret));
  }
});

it('is the same after a rebuild', async () => {
  const before = await entries();
  await service.app.get(Writer).rebuild();
  expect(await entries()).toEqual(before);
});

it('refuses a search that matches too many records, until a word is added', async () => {
  const counts = { specs_total_cmr: 99, specs_total_mbr: 99, specs_total_stu: 99 };
  for (let halls = 0; halls < 4; halls++) {
    const { id } = await devi.create('properties', aProperty({ property_name: 'Hall', ...counts }));
    await devi.create('rooms/bulk', { property_id: id, room_condition: 'Good' });
  }
  const { status, body } = await service.admin.get(listPath('events', { filter: { q: 'r-' } }));

  expect([status, body.message]).toEqual([400, 'More than 1,000 records match this search']);
  expect(await summaries({ q: 'r- attic' })).toEqual([
    'Administrator created room Attic in Marina Court',
  ]);
});

it('counts days in Singapore', async () => {
  const [day, next] = [inDays(5), inDays(6)];
  await addVendor('Late', { backdatedTo: `${day}T15:59:59.999Z` });
  await addVendor('Early', { backdatedTo: `${day}T16:00:00.000Z` });

  expect(await summaries({ from: day, to: day })).toEqual(['Devi created vendor Late']);
  expect(await summaries({ from: next, to: next })).toEqual(['Devi created vendor Early']);
  expect(await summaries({ from: inDays(7) })).toEqual([]);
  expect(await summaries({ to: inDays(-2) })).toEqual([]);
});
