import { aProperty, aTenancy, homeWithRooms, inDays, namesOf } from '../../../../test/examples.js';
import { useService } from '../../../../test/service.js';

const service = useService();

/** Makes an edit, and returns the path that reverts it. */
async function edit(path, changes) {
  await service.admin.correct(path, changes);
  return revertOfLatest(path);
}

async function revertOfLatest(path) {
  const history = await service.admin.read(`${path}/history`);
  return `${path}/history/${history.at(-1).id}/revert`;
}

async function newProperty(overrides?) {
  const property = await service.admin.create('properties', aProperty(overrides));
  return { property, path: `properties/${property.id}` };
}

async function revertibleIn(path) {
  const history = await service.admin.read(`${path}/history`);
  return history.filter((entry) => entry.revertible).map(({ type }) => type);
}

async function refusal(revert) {
  const before = await service.eventCount();
  const { status, body } = await service.admin.post(revert);

  expect([status, await service.eventCount()]).toEqual([409, before]);
  return body.message;
}

it('puts the earlier values back as a new event, and keeps later work on other fields', async () => {
  const { path } = await newProperty();
  const revert = await edit(path, { property_name: 'Marine Court', property_notes: 'A slip' });
  await edit(path, { specs_total_cmr: 5 });

  expect(await service.admin.create(revert)).toMatchObject({
    property_name: 'Marina Court',
    property_notes: null,
    specs_total_cmr: 5,
    version: 4,
  });
  expect((await service.admin.read(`${path}/history`)).at(-1).type).toBe('PropertyCorrected');
  expect(await refusal(revert)).toBe(
    'This cannot be reverted: the earlier values are already back',
  );
});

it('puts back money, and lists of people', async () => {
  const { room } = await homeWithRooms(service.admin);
  const tenancy = await service.admin.create('tenancies', aTenancy(room));
  const path = `tenancies/${tenancy.id}`;
  const tenantPath = `tenants/${tenancy.tenants[0].id}`;

  await service.admin.create(await edit(path, { monthly_rent: 14.55 }));
  await service.admin.create(await edit(path, { tenants: [{ contact_first_name: 'Arjun' }] }));
  await service.admin.create(await edit(tenantPath, { alternate_phone: '80000003' }));

  const reverted = await service.admin.read(path);
  expect([reverted.monthly_rent, namesOf(reverted.tenants)]).toEqual([1450, ['José Muñoz*']]);
  expect((await service.admin.read(tenantPath)).alternate_contacts).toEqual([]);
});

it('refuses when a field was changed again, and says by whom', async () => {
  const { path } = await newProperty();
  const revert = await edit(path, { property_name: 'First' });
  await edit(path, { property_name: 'Second' });

  expect(await refusal(revert)).toMatch(
    /^This cannot be reverted: Property name was changed again by Administrator on \d\d \w+ \d{4}$/,
  );
});

it('refuses when the earlier value would break a rule today', async () => {
  const { path } = await newProperty({ property_code: 'OLD' });
  const revert = await edit(path, { property_code: 'NEW' });
  const { property } = await newProperty({ property_code: 'OLD', property_name: 'Joo Chiat' });

  expect(await refusal(revert)).toBe(
    `This cannot be reverted: Joo Chiat (${property.property_id}) already has the code OLD`,
  );
});

it('reverts only edits, only of that record, and not for a viewer', async () => {
  const { property, path } = await newProperty();
  const revert = await edit(path, { property_name: 'Renamed' });
  await service.admin.remove(`landlords/${property.landlords[0].id}`);
  const other = await newProperty();

  expect(await revertibleIn(path)).toEqual(['PropertyCorrected']);
  expect(await refusal(await revertOfLatest(path))).toBe(
    'This cannot be reverted: it is not an edit',
  );
  expect((await service.admin.post(revert.replace(path, other.path))).status).toBe(404);
  expect((await (await service.signInAs('viewer')).post(revert)).status).toBe(403);
});

it.each([
  ['renew', () => ({ end_date: inDays(400), monthly_rent: 1500 })],
  ['change-room', (room) => ({ room_id: room.id, move_date: inDays(10) })],
  ['change-deposit', () => ({ security_deposit: 900, reason: 'A pet' })],
])('does not undo half of a tenancy’s %s', async (action, bodyFor) => {
  const { rooms } = await homeWithRooms(service.admin, ['CMR', 'MBR']);
  const path = `tenancies/${(await service.admin.create('tenancies', aTenancy(rooms[0]))).id}`;
  await service.admin.create(`${path}/${action}`, bodyFor(rooms[1]));

  expect(await revertibleIn(path)).toEqual([]);
  expect(await refusal(await revertOfLatest(path))).toBe(
    'This cannot be reverted: it is not an edit',
  );
});

it('offers no revert while a record is deleted, or once it is erased', async () => {
  const { id } = await service.admin.create('vendors', { contact_first_name: 'Ben' });
  const path = `vendors/${id}`;
  await edit(path, { system_status: 'inactive' });

  await service.admin.remove(path);
  expect(await revertibleIn(path)).toEqual([]);
  await service.admin.create(`${path}/restore`);
  expect(await revertibleIn(path)).toEqual(['ContactCorrected']);
  await service.admin.create(`${path}/erase`);
  expect(await revertibleIn(path)).toEqual([]);
});

it('puts back the settings, by the same rules', async () => {
  await edit('settings', { paynow_proxy: '91234567' });
  const slip = await edit('settings', { paynow_proxy: '91234576' });

  expect((await service.admin.create(slip)).paynow_proxy).toBe('+6591234567');
  expect(await refusal(slip)).toBe('This cannot be reverted: the earlier values are already back');
});

it('answers a repeated request as it did the first', async () => {
  const revert = await edit((await newProperty()).path, { property_name: 'Twice' });
  const send = () => service.admin.post(revert, {}, { 'Idempotency-Key': 'revert once' });

  const first = await send();
  expect([first.status, (await send()).body]).toEqual([200, first.body]);
});
