import { given, record } from '../../../../test/decisions.js';
import {
  aRoom,
  aTenancy,
  homeWithRooms,
  inDays,
  namesOf,
  termsFor,
} from '../../../../test/examples.js';
import { useService } from '../../../../test/service.js';
import { tenancies } from './index.js';
import { tenancyRecord } from './record.js';

const service = useService();
const newHome = (types?, overrides?) => homeWithRooms(service.admin, types, overrides);
const letRoom = (room, overrides?) => service.admin.post('tenancies', aTenancy(room, overrides));
const reread = (room) => service.admin.read(`rooms/${room.id}`);
const named = (...names) => names.map((contact_first_name) => ({ contact_first_name }));

describe('letting', () => {
  it('makes one tenancy for all the occupants of a new room', async () => {
    const { property } = await newHome([]);
    const tenants = [
      { contact_first_name: '美玲' },
      { contact_first_name: 'Kavitha', main_tenant: true },
    ];
    const lease = { ...termsFor(-10, 354), utility_cap: 50.5, termination_allowed: true };

    const room = await service.admin.create(
      'rooms',
      aRoom(property, { vacant: false, tenants, lease }),
    );
    const all = await service.admin.list('tenancies', { filter: { room_id: room.id } });

    expect(room).toMatchObject({
      occupancy: 'Occupied',
      tenancy: {
        tenancy_id: 'T-0001',
        tenant_name: 'Kavitha',
        tenant_type: 'Individual',
        end_date: inDays(354),
      },
    });
    expect(all).toEqual([expect.objectContaining({ ...lease, term: 12, status: 'active' })]);
    expect(namesOf(all[0].tenants)).toEqual(['美玲', 'Kavitha*']);
  });

  it('creates neither room nor tenant when the lease is refused', async () => {
    const { property } = await newHome([]);
    const before = await service.eventCount();
    const post = (parts) =>
      service.admin.post('rooms', aRoom(property, { vacant: false, ...parts }));

    const backwards = await post({ tenants: named('A'), lease: termsFor(5, 4) });
    const empty = await post({ tenants: [], lease: {} });
    const contradictory = await post({ vacant: true, tenants: named('A'), lease: termsFor(0, 1) });

    expect(backwards.body.errors).toEqual({
      'lease.end_date': 'End date cannot be before start date',
    });
    expect(empty.body.errors).toEqual({
      tenants: 'At least one tenant is required',
      'lease.start_date': 'Start date is required',
      'lease.end_date': 'End date is required',
      'lease.monthly_rent': 'Monthly rent is required',
    });
    expect(Object.keys(contradictory.body.errors)).toEqual(['vacant']);
    expect(await service.eventCount()).toBe(before);
  });

  it('goes from vacant to reserved to occupied, and keeps past tenancies', async () => {
    const { room } = await newHome();
    const occupancyAfter = async (from, to) => {
      await letRoom(room, termsFor(from, to));
      return (await reread(room)).occupancy;
    };

    expect(await occupancyAfter(-200, -1)).toBe('Vacant');
    expect(await occupancyAfter(1, 200)).toBe('Reserved');
    expect(await occupancyAfter(0, 0)).toBe('Occupied');

    const list = { filter: { room_id: room.id }, sort: ['start_date', 'ASC'] };
    const statuses = (await service.admin.list('tenancies', list)).map(({ status }) => status);
    expect(statuses).toEqual(['ended', 'active', 'upcoming']);
  });

  it('finds and sorts rooms and tenancies by who lives there', async () => {
    const { property, rooms } = await newHome(['CMR', 'CMR', 'CMR']);
    await letRoom(rooms[0], { tenants: named('Zoë Quah') });
    await letRoom(rooms[1], { tenants: named('adam', 'Xiùyīng') });
    const ids = async (filter, sort?) =>
      (
        await service.admin.list('rooms', {
          filter: { property_id: property.id, ...filter },
          ...(sort && { sort }),
        })
      ).map(({ id }) => id);

    expect(await ids({ q: 'xiuying' })).toEqual([rooms[1].id]);
    expect(await ids({ occupancy: 'Vacant' })).toEqual([rooms[2].id]);
    expect(await ids({}, ['tenant_name', 'ASC'])).toEqual([rooms[1].id, rooms[0].id, rooms[2].id]);
    expect(await service.admin.list('tenancies', { filter: { q: 'zoe marina' } })).toHaveLength(1);
  });
});

describe('no room is let twice on one day', () => {
  it('counting the first and the last day', async () => {
    const { room } = await newHome();
    const first = await letRoom(room, termsFor(0, 100));

    const [sharing, following] = [
      await letRoom(room, termsFor(100, 200)),
      await letRoom(room, termsFor(101, 200)),
    ];
    const extended = await service.admin.put(`tenancies/${first.body.id}`, {
      end_date: inDays(101),
    });

    expect([sharing.status, following.status, extended.status]).toEqual([409, 201, 409]);
    expect(sharing.body.errors.start_date).toContain(`(Tenancy ${first.body.tenancy_id})`);
    expect(extended.body.errors.end_date).toContain(`(Tenancy ${following.body.tenancy_id})`);
  });

  it('even when several people try at once', async () => {
    const { room } = await newHome();
    const answers = await Promise.all(
      [0, 1, 2, 3, 4, 5].map((day) => letRoom(room, termsFor(day, 100))),
    );

    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409, 409, 409, 409, 409]);
  });

  it('nor as both a Whole Unit and a room, in either order or by a change of room type', async () => {
    const {
      rooms: [whole, one, other],
    } = await newHome(['Whole Unit', 'CMR', 'MBR']);
    await letRoom(one, termsFor(0, 100));
    await letRoom(other, termsFor(0, 100));
    await letRoom(whole, termsFor(101, 200));

    const refused = [
      await letRoom(whole, termsFor(-50, 0)),
      await letRoom(one, termsFor(200, 300)),
      await service.admin.put(`rooms/${other.id}`, { room_type: 'Whole Unit' }),
    ];

    for (const { body } of refused) expect(body.message).toContain('a Whole Unit cannot be let');
  });

  it('nor by a restore', async () => {
    const { room } = await newHome();
    const { body: old } = await letRoom(room);
    await service.admin.remove(`tenancies/${old.id}`);
    const { body: current } = await letRoom(room);

    const { status, body } = await service.admin.post(`tenancies/${old.id}/restore`);

    expect([status, body.message]).toEqual([409, expect.stringContaining(current.tenancy_id)]);
  });
});

describe('correcting a tenancy', () => {
  it('writes nothing for the record sent back, and changes tenants and terms together', async () => {
    const { body: tenancy } = await letRoom((await newHome()).room);
    const put = (body) => service.admin.correct(`tenancies/${tenancy.id}`, body);

    expect(await put(tenancy)).toEqual(tenancy);

    const newcomer = { contact_first_name: 'Aoife', main_tenant: true };
    const changed = await put({
      deposit_refund_amount: 820,
      tenants: [{ tenant_id: tenancy.tenants[0].id }, newcomer],
    });
    expect([changed.deposit_refund_amount, namesOf(changed.tenants)]).toEqual([
      820,
      ['José Muñoz', 'Aoife*'],
    ]);
  });

  it.each([
    [{ tenants: [] }, { tenants: 'At least one tenant is required' }],
    [{ end_date: null }, { end_date: 'End date is required' }],
    [{ monthly_rent: 0 }, { monthly_rent: 'Monthly rent must be positive' }],
  ])('refuses %j', async (changes, errors) => {
    const tenants = [{ contact_id: crypto.randomUUID(), main: true }];
    const terms = { start_date: '2026-01-01', end_date: '2026-12-31', monthly_rent: 120000 };
    const tenancy = record(tenancyRecord, { TenancyOpened: { ...terms, tenants } });

    const outcome = given(tenancy).when(tenancies.actions.correct, { id: tenancy.id, ...changes });

    await expect(outcome).rejects.toEqual(expect.objectContaining({ errors }));
  });
});

describe('warnings', () => {
  const warningsFor = async (room, overrides) => (await letRoom(room, overrides)).body.warnings;

  it('are given for a stay under three months, and not for exactly three', async () => {
    const { rooms } = await newHome(['CMR', 'CMR']);

    expect(
      await warningsFor(rooms[0], { start_date: '2026-01-01', end_date: '2026-03-31' }),
    ).toBeUndefined();
    expect(
      await warningsFor(rooms[1], { start_date: '2026-01-01', end_date: '2026-03-30' }),
    ).toEqual(['This stay is under 3 months, the shortest that URA allows']);
  });

  it('are given for a tenancy that outlasts the property lease', async () => {
    const { rooms } = await newHome(['CMR', 'CMR']);

    expect(await warningsFor(rooms[0], termsFor(0, 999))).toBeUndefined();
    expect(await warningsFor(rooms[1], termsFor(0, 1000))).toEqual([
      expect.stringContaining('outlasts'),
    ]);
  });

  it.each([
    [{}, ['The property has 7 occupants on 01 Jun 2026, more than the cap of 6 unrelated people']],
    [{ specs_total_sqft: 1200, specs_higher_cap_registered: true }, undefined],
  ])('count the occupants of a property with %j on its fullest day', async (specs, expected) => {
    const { rooms } = await newHome(['CMR', 'CMR', 'CMR'], specs);
    await letRoom(rooms[0], {
      start_date: '2026-01-01',
      end_date: '2026-05-31',
      occupants_number: 3,
    });
    await letRoom(rooms[1], {
      start_date: '2026-06-01',
      end_date: '2026-12-31',
      occupants_number: 4,
    });

    const year = {
      start_date: '2026-01-01',
      end_date: '2026-12-31',
      tenants: named('A', 'B', 'C'),
    };
    expect(await warningsFor(rooms[2], year)).toEqual(expected);
  });
});

it('deletes and restores a tenancy with its property', async () => {
  const { property, room } = await newHome();
  const { body: tenancy } = await letRoom(room);
  const preview = await service.admin.read(`properties/${property.id}/deletion-preview`);

  await service.admin.remove(`properties/${property.id}`);
  expect((await service.admin.read(`tenants/${tenancy.tenants[0].id}`)).rooms).toEqual([]);
  await service.admin.create(`properties/${property.id}/restore`);

  expect(preview.map(({ label }) => label)).toEqual(
    expect.arrayContaining(['1 tenancy', '1 tenant link']),
  );
  expect((await reread(room)).tenancy.id).toBe(tenancy.id);
  expect((await service.verify()).differences).toEqual([]);
});

it('warns that a record cannot be moved, and is silent when it is only sent back', async () => {
  const [here, there] = [await newHome(), await newHome()];
  const { body: tenancy } = await letRoom(here.room);
  const attempts = [
    ['tenancies', tenancy, 'room_id', there.room.id],
    ['rooms', here.room, 'property_id', there.property.id],
    ['property-leases', here.property.lease, 'property_id', there.property.id],
    ['tenants', tenancy.tenants[0], 'contact_type', 'Vendor'],
  ];

  for (const [resource, { id }, key, value] of attempts) {
    const path = `${resource}/${id}`;
    const record = await service.admin.read(path);

    expect(await service.admin.correct(path, record)).toEqual(record);
    expect(await service.admin.correct(path, { [key]: value })).toEqual({
      ...record,
      warnings: [`These fields cannot be changed and were ignored: ${key}`],
    });
  }
});

it("seals a tenancy's notes under its main tenant's key", async () => {
  const { room } = await newHome();
  const { body: tenancy } = await letRoom(room, { termination_notes: 'Confidential illness' });
  await service.admin.correct(`tenancies/${tenancy.id}`, {
    deposit_refund_notes: 'Confidential account',
  });

  const events = await service.db
    .selectFrom('events')
    .selectAll()
    .where('record_id', '=', tenancy.id)
    .execute();
  expect(JSON.stringify(events)).not.toContain('Confidential');
  expect(events.map(({ sealed }) => sealed.key)).toEqual(Array(2).fill(tenancy.tenants[0].id));
  expect((await service.verify()).differences).toEqual([]);
});

it('lists the tenants of a room, and sorts by either name of the display id', async () => {
  const { room } = await newHome();
  const { body: tenancy } = await letRoom(room);

  expect(await service.admin.list('tenants', { filter: { room_id: room.id } })).toMatchObject([
    { id: tenancy.tenants[0].id },
  ]);
  const [latest] = await service.admin.list('tenancies', { sort: ['lease_id', 'DESC'] });
  expect(latest.id).toBe(tenancy.id);
});
