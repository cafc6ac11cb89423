import { given } from '../../../../test/decisions.js';
import {
  aTenancy,
  aTenant,
  homeWithRooms,
  inDays,
  namesOf,
  termsFor,
} from '../../../../test/examples.js';
import { useService } from '../../../../test/service.js';
import { createTenant } from './commands.js';

const service = useService();
const newHome = (types?) => homeWithRooms(service.admin, types);
const create = (overrides?) => service.admin.create('tenants', aTenant(overrides));
const tenantsOf = async ({ id }) => namesOf((await service.admin.read(`tenancies/${id}`)).tenants);
const restore = (resource, { id }) => service.admin.post(`${resource}/${id}/restore`);

async function letTo(...names) {
  const { room } = await newHome();
  const tenants = names.map((contact_first_name) => ({ contact_first_name }));
  return { room, tenancy: await service.admin.create('tenancies', aTenancy(room, { tenants })) };
}

it('names every missing field of a new tenant', async () => {
  const { errors } = await given()
    .when(createTenant, { room_ids: [], applicant: false })
    .catch((error) => error);

  expect(errors).toEqual({
    contact_title: 'Title is required',
    contact_first_name: 'First name is required',
    contact_id_type: 'ID type is required',
    contact_id_number: 'ID number is required',
    personal_email: 'Email is required',
    personal_phone: 'Phone is required',
    room_ids: 'At least one room must be selected',
  });
});

it.each([
  [{}, 'Individual'],
  [{ company_name: 'Acme' }, 'Professional'],
  [{ company_name: 'A University', company_position: 'PhD Student' }, 'Student'],
  [
    { company_name: 'Acme', company_registration: '202699999E', company_position: 'student' },
    'Corporate',
  ],
])('derives the type of a tenant with %j', async (fields, type) => {
  const { id } = await create(fields);
  const found = await service.admin.list('tenants', { filter: { type: type.toLowerCase(), id } });

  expect(found.map((tenant) => tenant.type)).toEqual([type]);
});

it('keeps a screening, sealed in the log and with the visa number masked for a viewer', async () => {
  const tenant = await create();
  const screening = {
    visa_number: 'G1234567X',
    visa_verified: true,
    screening_notes: 'Met twice.\nKind.',
  };
  await service.admin.correct(`tenants/${tenant.contact_id}`, screening);
  const viewer = await service.signInAs('viewer');

  expect(await service.admin.read(`tenants/${tenant.id}`)).toMatchObject(screening);
  expect((await viewer.read(`tenants/${tenant.id}`)).visa_number).toBe('*****567X');
  expect(JSON.stringify(await service.db.selectFrom('events').selectAll().execute())).not.toMatch(
    /Met twice|G1234567X/,
  );
});

describe('assigning a room', () => {
  it("adds the tenant to a let room's tenancy, without changing the main tenant", async () => {
    const { room, tenancy } = await letTo('José');
    const tenant = await create({ room_ids: [room.id, room.id] });

    expect(await tenantsOf(tenancy)).toEqual(['José*', "Aoife O'Brien"]);
    expect(tenant.rooms).toEqual([expect.objectContaining({ id: tenancy.id, main_tenant: false })]);
  });

  it('holds a vacant room until the terms are entered', async () => {
    const { room } = await newHome();
    const {
      rooms: [held],
    } = await create({ room_ids: [room.id] });
    const put = (terms) => service.admin.put(`tenancies/${held.id}`, terms);
    const occupancy = async () => (await service.admin.read(`rooms/${room.id}`)).occupancy;

    expect(held).toMatchObject({
      status: 'awaiting_terms',
      start_date: inDays(0),
      main_tenant: true,
    });
    expect(await occupancy()).toBe('Reserved');
    expect((await service.admin.post('tenancies', aTenancy(room, termsFor(500, 600)))).status).toBe(
      409,
    );
    expect((await put({ monthly_rent: 1000 })).body.errors).toEqual({
      end_date: 'End date is required',
    });

    await put(termsFor(0, 364));
    expect(await occupancy()).toBe('Occupied');
  });

  it('does not hold a Whole Unit together with one of its rooms', async () => {
    const { rooms } = await newHome(['Whole Unit', 'CMR']);
    const before = await service.eventCount();

    const response = await service.admin.post(
      'tenants',
      aTenant({ room_ids: rooms.map(({ id }) => id) }),
    );

    expect([response.status, Object.keys(response.body.errors)]).toEqual([409, ['room_ids']]);
    expect(await service.eventCount()).toBe(before);
  });
});

describe('deleting a tenant', () => {
  it('makes the next tenant the main one, also after the restore', async () => {
    const { tenancy } = await letTo('A', 'B', 'C');
    const [main] = tenancy.tenants;

    await service.admin.remove(`tenants/${main.id}`);
    expect(await tenantsOf(tenancy)).toEqual(['B*', 'C']);

    await restore('tenants', main);
    expect(await tenantsOf(tenancy)).toEqual(['A', 'B*', 'C']);
  });

  it('deletes a tenancy with no other tenant, which cannot be restored before the tenant', async () => {
    const { room, tenancy } = await letTo('Alone');
    const [tenant] = tenancy.tenants;

    await service.admin.remove(`tenants/${tenant.id}`);
    expect((await service.admin.read(`rooms/${room.id}`)).occupancy).toBe('Vacant');
    expect((await restore('tenancies', tenancy)).body.message).toContain(
      `Alone (${tenant.contact_id}) is still deleted`,
    );

    await restore('tenants', tenant);
    expect(await tenantsOf(tenancy)).toEqual(['Alone*']);
  });

  it('is not undone while their room is let to somebody else', async () => {
    const { room, tenancy } = await letTo('Gone');
    await service.admin.remove(`tenants/${tenancy.tenants[0].id}`);
    const successor = await service.admin.create('tenancies', aTenancy(room));

    const { status, body } = await restore('tenants', tenancy.tenants[0]);

    expect([status, body.message]).toEqual([409, expect.stringContaining(successor.tenancy_id)]);
    expect(body.message).toContain(
      `Gone (${tenancy.tenants[0].contact_id}) cannot be restored with tenancy ${tenancy.tenancy_id}: `,
    );
    expect((await service.admin.get(`tenants/${tenancy.tenants[0].id}`)).body.message).toBe(
      'Tenant not found',
    );
  });

  it('is undone in the reverse order when both of a couple were deleted', async () => {
    const { tenancy } = await letTo('A', 'B');
    const [first, second] = tenancy.tenants;
    for (const { id } of [first, second]) await service.admin.remove(`tenants/${id}`);

    expect((await restore('tenants', first)).body.message).toContain(
      `(${tenancy.tenancy_id}) is still deleted`,
    );

    await restore('tenants', second);
    await restore('tenants', first);
    expect(await tenantsOf(tenancy)).toEqual(['A', 'B*']);
    expect((await service.verify()).differences).toEqual([]);
  });
});
