import { column } from '../../../../test/books.js';
import { enquiriesOf } from '../../../../test/enquiries.js';
import {
  aRoom,
  aTenancy,
  homeWithRooms,
  inDays,
  namesOf,
  termsFor,
} from '../../../../test/examples.js';
import { setClock } from '../../../../test/releases/backups/clock.js';
import { ADMIN, useService } from '../../../../test/service.js';

// S3 refuses requests from a clock that is hours ahead.
const service = useService({ s3: undefined });
const { act, step, log, holding } = enquiriesOf(service);
const newRoom = async () => (await homeWithRooms(service.admin)).room;
const reread = ({ id }) => service.admin.read(`enquiries/${id}`);
const notificationsOf = async ({ id }) =>
  (await service.admin.read('notifications')).items.filter((one) => one.record.id === id);

it('needs only a name, and warns of an open enquiry with the same phone', async () => {
  const first = await log({ phone: '+65 8000 0901' });
  expect(first).toMatchObject({ status: 'new', source: 'Other', fee_held: 0, room: null });

  const again = await log({ name: 'K. Raman', phone: '80000901' });
  expect(again.warnings).toEqual([
    `The open enquiry ${first.enquiry_number} has the same email or phone`,
  ]);
  expect((await log()).warnings ?? []).toEqual([]);
});

it("puts a viewing on the team's calendar, until it is cancelled", async () => {
  const room = await newRoom();
  const enquiry = await log();
  const viewings = async () =>
    (await service.admin.read('calendar?from=2031-05-01&to=2031-05-31')).filter(
      ({ kind }) => kind === 'viewing',
    );

  await step(enquiry, 'schedule-viewing', {
    viewing_date: '2031-05-06',
    viewing_time: '18:30',
    room_id: room.id,
  });
  expect(await viewings()).toMatchObject([
    {
      date: '2031-05-06',
      entries: [
        {
          id: enquiry.id,
          title: 'Kavya Raman',
          time: '18:30',
          place: `${room.room_number}, Marina Court`,
        },
      ],
    },
  ]);

  await step(enquiry, 'cancel-viewing');
  expect(await viewings()).toEqual([]);
});

it('is lost only with a reason, and can be reopened', async () => {
  const enquiry = await log();
  expect((await act(enquiry, 'lose')).body.errors).toEqual({ lost_reason: 'Reason is required' });
  await step(enquiry, 'lose', { lost_reason: 'Too far' });
  expect((await act(enquiry, 'hold', { hold_until: inDays(1) })).status).toBe(409);
  expect(await step(enquiry, 'reopen')).toMatchObject({ status: 'new', lost_reason: null });
});

describe('a hold', () => {
  it('goes to one of two people who ask at the same moment', async () => {
    const room = await newRoom();
    const hold = { room_id: room.id, move_in_date: inDays(10), hold_until: inDays(3) };
    const pair = [await log(), await log()];

    const answers = await Promise.all(pair.map((enquiry) => act(enquiry, 'hold', hold)));
    expect(column(answers, 'status').sort()).toEqual([200, 409]);
    expect(answers.find(({ status }) => status === 409).body.errors.room_id).toMatch(
      /^Room .* is already held from .* onwards \(Enquiry ENQ-\d+, whose hold lasts until /,
    );
  });

  it('leaves the days before and after it to others, and no edit gets round it', async () => {
    const room = await newRoom();
    await holding(room, { move_out_date: inDays(100) });
    const later = await holding(room, { move_in_date: inDays(101) });

    const earlier = await service.admin.create('tenancies', aTenancy(room, termsFor(-100, 9)));
    const refused = [
      await service.admin.put(`enquiries/${later.id}`, { move_in_date: inDays(100) }),
      await service.admin.put(`tenancies/${earlier.id}`, { end_date: inDays(10) }),
      await service.admin.post(`tenancies/${earlier.id}/renew`, {
        end_date: inDays(200),
        monthly_rent: 1450,
      }),
      await service.admin.post('tenancies', aTenancy(room, termsFor(300, 400))),
    ];
    for (const { status, body } of refused) {
      expect([status, body.message]).toEqual([409, expect.stringContaining('already held')]);
    }
    expect(
      (await service.admin.put(`enquiries/${later.id}`, { room_id: null })).body.errors,
    ).toEqual({
      room_id: 'A hold needs a room',
    });
  });

  it('cannot take days that are let, nor a room of a Whole Unit that is held', async () => {
    const {
      rooms: [common, unit],
    } = await homeWithRooms(service.admin, ['CMR', 'Whole Unit']);
    await service.admin.create('tenancies', aTenancy(common, termsFor(-100, 20)));
    await expect(holding(common)).rejects.toThrow('is already let from');
    await expect(holding(unit)).rejects.toThrow('a Whole Unit cannot');

    await holding(unit, { move_in_date: inDays(21) });
    await expect(holding(common, { move_in_date: inDays(50) })).rejects.toThrow(
      'a Whole Unit cannot',
    );
  });

  it('shows its room as Reserved, and keeps it from being deleted, until it is released', async () => {
    const room = await newRoom();
    const statusOf = async () => (await service.admin.read(`rooms/${room.id}`)).occupancy_status;
    const enquiry = await holding(room);

    expect(await statusOf()).toBe('Reserved');
    expect((await service.admin.delete(`rooms/${room.id}`)).body.message).toContain(
      'Release the hold first',
    );
    expect((await service.admin.delete(`enquiries/${enquiry.id}`)).status).toBe(409);

    await step(enquiry, 'release');
    expect(await statusOf()).toBe('Vacant');
  });

  it('ends between today and 90 days from now', async () => {
    const room = await newRoom();
    await expect(holding(room, { hold_until: inDays(-1) })).rejects.toThrow('between today');
    await expect(holding(room, { hold_until: inDays(91) })).rejects.toThrow('between today');
    expect((await holding(room, { hold_until: inDays(0) })).is_hold_expired).toBe(false);
  });
});

it('lists the rooms that are free by the move-in date and within the budget', async () => {
  const { property } = await homeWithRooms(service.admin, [], { lease: termsFor(2000, 3000) });
  const add = (room_number, asking_rent?) =>
    service.admin.create('rooms', aRoom(property, { room_number, asking_rent }));
  await add('Unpriced');
  await add('Fits', 1200);
  await add('Dear', 1200.01);
  await service.admin.create(
    'tenancies',
    aTenancy(await add('Frees in time', 1000), termsFor(2000, 2099)),
  );
  await service.admin.create(
    'tenancies',
    aTenancy(await add('Frees late', 1000), termsFor(2000, 2100)),
  );
  await holding(await add('Held', 1000), { move_in_date: inDays(2100) });

  const enquiry = await log({ budget: 1200, move_in_date: inDays(2100) });
  const { total, rooms } = await service.admin.read(`enquiries/${enquiry.id}/rooms`);
  expect(rooms.map(({ room }) => room.room_number)).toEqual(['Fits', 'Frees in time', 'Unpriced']);
  expect(total).toBe(3);
});

describe('winning', () => {
  const COUPLE = { email: 'kavya@example.com', phone: '+91 98765 43210', partner_name: '陈伟' };

  it('makes the tenants and the tenancy from what the enquiry says, once', async () => {
    const room = await newRoom();
    const enquiry = await holding(room, {}, COUPLE);
    const won = await step(enquiry, 'win', termsFor(10, 374));
    expect(won).toMatchObject({ status: 'won', hold_until: null });

    const tenancy = await service.admin.read(`tenancies/${won.tenancy_id}`);
    expect(tenancy).toMatchObject({ room_id: room.id, ...termsFor(10, 374) });
    expect(namesOf(tenancy.tenants)).toEqual(['Kavya Raman*', '陈伟']);
    expect(await service.admin.read(`tenants/${tenancy.tenants[0].tenant_id}`)).toMatchObject({
      personal_email: 'kavya@example.com',
      personal_phone: '+91 98765 43210',
    });
    expect((await act(enquiry, 'win', termsFor(400, 500))).status).toBe(409);
  });

  it('is undone only after its tenancy is', async () => {
    const won = await step(await log({ room_id: (await newRoom()).id }), 'win', termsFor(10, 374));
    expect((await act(won, 'reopen')).body.message).toMatch(/^Cancel or delete Tenancy T-/);

    await service.admin.remove(`tenancies/${won.tenancy_id}`);
    expect(await step(won, 'reopen')).toMatchObject({
      status: 'new',
      known_tenant_ids: [expect.any(String)],
    });
  });
});

describe('erasure', () => {
  const everythingAbout = async ({ id }) =>
    JSON.stringify([
      await reread({ id }),
      await service.admin.read(`enquiries/${id}/history`),
      await service.admin.list('comments', { filter: { entity_id: id } }),
    ]);

  it('takes the text of a lost enquiry and its comments, and nothing that only shares its words', async () => {
    const { property } = await homeWithRooms(service.admin);
    const ticket = await service.admin.create('tickets', {
      title: 'Leaking tap',
      property_id: property.id,
    });
    const enquiry = await log({
      name: 'Leaking Tap',
      email: 'zq@example.com',
      notes: 'Has a parrot',
    });
    await service.admin.create('comments', {
      entity_type: 'enquiry',
      entity_id: enquiry.id,
      text: 'Rang twice',
    });
    expect((await act(enquiry, 'erase')).body.message).toContain('is still open');

    await step(enquiry, 'lose', { lost_reason: 'No parrots' });
    expect(await step(enquiry, 'erase')).toMatchObject({ name: 'Erased enquiry', erased: true });
    expect(await everythingAbout(enquiry)).not.toMatch(/Leaking|zq@|parrot|Rang/);
    expect((await service.admin.read(`tickets/${ticket.id}`)).title).toBe('Leaking tap');
    expect((await act(enquiry, 'reopen')).status).toBe(409);
  });

  it('takes a won enquiry with its tenant, and not before', async () => {
    const enquiry = await log({ name: 'Ingrid Solberg', room_id: (await newRoom()).id });
    const won = await step(enquiry, 'win', termsFor(-300, -100));
    expect((await act(won, 'erase')).body.message).toContain('It is erased with its tenant');

    const { tenants } = await service.admin.read(`tenancies/${won.tenancy_id}`);
    await service.admin.create(`tenants/${tenants[0].tenant_id}/erase`);
    expect(await everythingAbout(won)).not.toContain('Ingrid');
  });
});

let restoreClock;
afterAll(() => restoreClock?.());

// The log's time never goes back, so this comes last.
it('frees the room once a hold has expired, which then cannot be extended over a newer one', async () => {
  const room = await newRoom();
  const held = await holding(room, { hold_until: inDays(0) });
  restoreClock = setClock(`${inDays(1)}T00:00:01+08:00`);
  service.admin = await service.anonymous.signIn(ADMIN);

  const expired = await reread(held);
  expect(expired).toMatchObject({ status: 'held', is_hold_expired: true });
  expect(await notificationsOf(expired)).toMatchObject([
    { message: expect.stringContaining('the room is free again') },
  ]);

  await holding(room);
  expect((await act(expired, 'hold', { hold_until: inDays(2) })).status).toBe(409);
  expect((await act(expired, 'win', termsFor(10, 200))).status).toBe(409);
  expect((await reread(expired)).status).toBe('held');
});
