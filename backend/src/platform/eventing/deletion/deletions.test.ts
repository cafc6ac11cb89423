import { aProperty, aRoom } from '../../../../test/examples.js';
import { useService } from '../../../../test/service.js';

const service = useService();

async function furnishedProperty(overrides = {}) {
  const property = await service.admin.create('properties', aProperty(overrides));
  const bulk = { property_id: property.id, room_condition: 'Good' };
  return { property, rooms: await service.admin.create('rooms/bulk', bulk) };
}

async function liveRoomNumbers({ id }) {
  const rooms = await service.admin.list('rooms', { filter: { property_id: id } });
  return rooms.map((room) => room.room_number);
}

const restore = (resource, { id }) => service.admin.post(`${resource}/${id}/restore`);
const labelsOf = (taken) => taken.map(({ label }) => label);

it('takes along exactly what the preview said, and lists the deletion once', async () => {
  const { property, rooms } = await furnishedProperty();
  const path = `properties/${property.id}`;
  const preview = await service.admin.read(`${path}/deletion-preview`);

  const deleted = await service.admin.remove(path);

  expect(labelsOf(preview)).toEqual(['1 lease', '3 rooms', '1 landlord link']);
  expect(deleted).toMatchObject({ id: property.id, system_deleted_at: expect.any(String) });
  for (const gone of [path, `rooms/${rooms[0].id}`, `property-leases/${property.lease.id}`]) {
    expect((await service.admin.get(gone)).status).toBe(404);
  }
  expect((await service.admin.get(`landlords/${property.landlords[0].id}`)).status).toBe(200);
  expect(await service.admin.list('deleted')).toEqual([
    {
      id: property.id,
      resource: 'properties',
      erased: false,
      kind: 'Property',
      display_id: property.property_id,
      label: 'Marina Court',
      deleted_at: deleted.system_deleted_at,
      deleted_by: { id: service.admin.session.user.id, name: 'Administrator' },
      taken: preview,
    },
  ]);
});

it('restores what the deletion took, and nothing that was deleted before', async () => {
  const { property, rooms } = await furnishedProperty();
  await service.admin.remove(`rooms/${rooms[1].id}`);
  await service.admin.remove(`properties/${property.id}`);

  const { body } = await restore('properties', property);

  expect(body).toMatchObject({ system_deleted_at: null, landlords: property.landlords });
  expect(body.lease.id).toBe(property.lease.id);
  expect(await liveRoomNumbers(property)).toEqual(['CMR01', 'MBR01']);

  await restore('rooms', rooms[1]);
  expect(await liveRoomNumbers(property)).toEqual(['CMR01', 'CMR02', 'MBR01']);
});

it('changes nothing when the code has been reused, and names the record in the way', async () => {
  const { property } = await furnishedProperty({ property_code: 'RE1' });
  await service.admin.remove(`properties/${property.id}`);
  const usurper = await service.admin.create(
    'properties',
    aProperty({ property_code: 're1', property_name: 'Joo Chiat House' }),
  );
  const before = await service.eventCount();

  const { status, body } = await restore('properties', property);

  expect(status).toBe(409);
  expect(body.message).toBe(
    `Marina Court (${property.property_id}) cannot be restored: ` +
      `Joo Chiat House (${usurper.property_id}) already has the code re1`,
  );
  expect(await service.eventCount()).toBe(before);
});

it('does not restore a room while its property is deleted, or its number is taken', async () => {
  const { property, rooms } = await furnishedProperty();
  await service.admin.remove(`rooms/${rooms[0].id}`);
  const usurper = await service.admin.create('rooms', aRoom(property, { room_number: 'CMR01' }));

  expect((await restore('rooms', rooms[0])).body.message).toContain(usurper.room_id);

  await service.admin.remove(`properties/${property.id}`);
  expect((await restore('rooms', rooms[1])).body.message).toContain(
    `Marina Court (${property.property_id}) is still deleted`,
  );
});

it('refuses to restore a live record, and to change or delete a deleted one', async () => {
  const { property } = await furnishedProperty();
  const path = `properties/${property.id}`;
  expect((await restore('properties', property)).status).toBe(409);

  await service.admin.remove(path);
  expect((await service.admin.put(path, { property_name: 'Late' })).status).toBe(404);
  expect((await service.admin.delete(path)).status).toBe(404);
});

it('never uses a display id again', async () => {
  const first = await service.admin.create('properties', aProperty());
  await service.admin.remove(`properties/${first.id}`);
  const second = await service.admin.create('properties', aProperty());

  expect(Number(second.property_id.slice(2))).toBe(Number(first.property_id.slice(2)) + 1);
});

it("keeps a deleted record's past for administrators alone", async () => {
  const { property } = await furnishedProperty();
  await service.admin.remove(`properties/${property.id}`);
  const staff = await service.signInAs('staff');

  for (const past of ['/history', `?as_of=${property.system_created_at}`]) {
    expect((await service.admin.get(`properties/${property.id}${past}`)).status).toBe(200);
    expect((await staff.get(`properties/${property.id}${past}`)).status).toBe(404);
  }
});
