import { booksOf, column } from '../../../../test/books.js';
import { homeWithRooms, inDays, termsFor } from '../../../../test/examples.js';
import { connectReader, EXAMPLE_QUERIES } from '../../../../test/reporting.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const books = booksOf(service);

const listOf = ({ property }, filter = {}) =>
  service.admin.list('tenant-vacancies', { filter: { property_id: property.id, ...filter } });

/** A property with one room. Each lease is given as its first and last day, counted from today. */
async function homeLeased(first, ...later) {
  const home = await homeWithRooms(service.admin, ['CMR'], { lease: termsFor(...first) });
  for (const days of later) {
    await service.admin.create('property-leases', {
      property_id: home.property.id,
      ...termsFor(...days),
    });
  }
  return home;
}

async function availabilityOf(home) {
  const rows = await listOf(home);
  return home.rooms
    .map((room) => rows.find(({ id }) => id === room.id))
    .map((row) => [row.availability, row.days_vacant, row.free_from]);
}

it('says how long a room has been empty, and when it frees up', async () => {
  const home = await books.newHome(['CMR', 'CMR', 'CMR', 'CMR', 'CMR']);
  const [left, ending, renewed, reserved, unused] = home.rooms;
  await books.letRoom(termsFor(-200, -11), left);
  await books.letRoom(termsFor(-200, 29), ending);
  await books.act(await books.letRoom(termsFor(-200, 5), renewed), 'renew', termsFor(6, 200));
  await books.letRoom(termsFor(-300, -101), reserved);
  await books.letRoom(termsFor(10, 30), reserved);
  await service.admin.remove(`tenancies/${(await books.letRoom(termsFor(0, 9), unused)).id}`);

  expect(await availabilityOf(home)).toEqual([
    ['Vacant', 10, inDays(-10)],
    ['Occupied', null, inDays(30)],
    ['Occupied', null, inDays(201)],
    ['Reserved', 100, inDays(31)],
    ['Vacant', 0, inDays(0)],
  ]);

  const found = async (filter) => column(await listOf(home, filter), 'id');
  expect(await found({})).toEqual(column([left, unused, ending, reserved, renewed], 'id'));
  expect(await found({ frees_within: 30 })).toEqual([ending.id]);
  expect(await found({ frees_within: '60' })).toEqual([ending.id, reserved.id]);
  expect(await found({ availability: 'Vacant', q: left.room_id })).toEqual([left.id]);
  expect((await service.admin.get('tenant-vacancies?filter={"frees_within":0}')).status).toBe(400);
});

it('offers no room while its Whole Unit is let, nor the reverse', async () => {
  const whole = await books.newHome(['Whole Unit', 'CMR']);
  const tenancy = await books.letRoom(termsFor(-10, 100), whole.rooms[0]);
  const shared = await books.newHome(['Whole Unit', 'CMR', 'CMR']);
  await books.letRoom(termsFor(-10, 100), shared.rooms[1]);

  expect(await availabilityOf(whole)).toEqual([
    ['Occupied', null, inDays(101)],
    ['Unavailable', null, inDays(101)],
  ]);
  expect(await availabilityOf(shared)).toEqual([
    ['Unavailable', null, inDays(101)],
    ['Occupied', null, inDays(101)],
    ['Vacant', 0, inDays(0)],
  ]);
  expect(await listOf(whole, { room_type: 'CMR' })).toMatchObject([
    { bookings: [{ id: tenancy.id, end_date: inDays(100), is_own: false }] },
  ]);
});

it('offers no room of a property whose last lease has ended', async () => {
  const home = await homeLeased([-400, -1]);

  expect(await availabilityOf(home)).toEqual([['Unavailable', null, null]]);
});

it.each([
  ['with the lease', 20, null],
  ['after the lease', 25, null],
  ['a day before the lease', 19, inDays(20)],
])('frees a room only if it is still leased: a tenancy that ends %s', async (_, end, free) => {
  const home = await homeLeased([-400, 20]);
  await books.letRoom(termsFor(-100, end), home.room);

  expect(await availabilityOf(home)).toEqual([['Occupied', null, free]]);
  expect(await listOf(home, { frees_within: 30 })).toHaveLength(free ? 1 : 0);
});

it('counts no room as vacant before its lease begins, or between two leases', async () => {
  const [coming, paused] = [await homeLeased([10, 400]), await homeLeased([-400, -5], [40, 400])];

  expect(await availabilityOf(coming)).toEqual([['Unavailable', null, inDays(10)]]);
  expect(await availabilityOf(paused)).toEqual([['Unavailable', null, inDays(40)]]);
  expect((await listOf(paused))[0].unleased).toEqual([
    { start_date: null, end_date: inDays(-401) },
    { start_date: inDays(-4), end_date: inDays(39) },
    { start_date: inDays(401), end_date: null },
  ]);

  await books.letRoom(termsFor(10, 50), coming.room);
  expect(await availabilityOf(coming)).toEqual([['Reserved', null, inDays(51)]]);
});

it('counts the days vacant across a renewed lease, but not across a gap', async () => {
  const renewed = await homeLeased([-400, -21], [-20, 400]);
  const resumed = await homeLeased([-400, -40], [-20, 400]);
  for (const { room } of [renewed, resumed]) await books.letRoom(termsFor(-300, -51), room);

  expect(await availabilityOf(renewed)).toEqual([['Vacant', 50, inDays(-50)]]);
  expect(await availabilityOf(resumed)).toEqual([['Vacant', 20, inDays(-20)]]);
});

it('counts the rooms that the operational overview counts', async () => {
  const empty = await books.newHome(['Whole Unit', 'CMR', 'CMR']);
  const studio = await books.newHome(['Whole Unit']);
  const reserved = await books.newHome(['Whole Unit', 'CMR', 'CMR']);
  await books.letRoom(termsFor(5, 20), reserved.rooms[1]);
  const found = async (home, filter) => column(await listOf(home, filter), 'room_type');

  expect(await found(empty, { vacant_now: true })).toEqual(['CMR', 'CMR']);
  expect(await found(studio, { vacant_now: true })).toEqual(['Whole Unit']);
  expect(await found(reserved, { vacant_now: true })).toEqual(['CMR']);
  expect(await found(reserved, { empty_now: true })).toEqual(['CMR', 'CMR']);
  expect(await found(reserved, { frees_within: 30 })).toEqual(['CMR']);

  // This includes every property of the tests above, whatever its leases.
  const { today } = await service.admin.read('overviews/operational');
  const listed = await service.admin.list('tenant-vacancies', { filter: { empty_now: true } });
  expect(listed).toHaveLength(today.available_rooms - today.let_rooms);
});

it('gives a room one status in Rooms, in Vacancies and in SQL, and the counts add up', async () => {
  const whole = await homeWithRooms(service.admin, ['Whole Unit', 'CMR', 'CMR'], {
    property_name: 'Let Whole',
  });
  const tenancy = await books.letRoom(termsFor(-10, 100), whole.rooms[0]);
  const shared = await books.newHome(['Whole Unit', 'CMR', 'CMR']);
  await books.letRoom(termsFor(-10, 100), shared.rooms[1]);
  const booked = await books.newHome(['Whole Unit', 'CMR']);
  await books.letRoom(termsFor(5, 100), booked.rooms[0]);
  const twice = await books.newHome(['Whole Unit', 'Whole Unit']);
  await books.letRoom(termsFor(-10, 100), twice.rooms[1]);

  const reader = await connectReader(service);
  const inSql = await reader.read('select * from rooms');
  const byHome = await reader.read(EXAMPLE_QUERIES['Occupancy and rent by property']);
  const [inAll] = await reader.read(EXAMPLE_QUERIES['Rooms let over the next 90 days']);
  await reader.close();
  const rooms = await service.admin.list('rooms', { sort: ['occupancy_status', 'ASC'] });
  const statuses = (rows) => Object.fromEntries(rows.map((row) => [row.id, row.occupancy_status]));
  const statusesIn = (home) => home.rooms.map(({ id }) => statuses(rooms)[id]);

  expect(statusesIn(whole)).toEqual(['Occupied', 'Occupied', 'Occupied']);
  expect(statusesIn(shared)).toEqual(['Unavailable', 'Occupied', 'Vacant']);
  expect(statusesIn(booked)).toEqual(['Reserved', 'Reserved']);
  expect(statuses(inSql)).toEqual(statuses(rooms));
  expect(statuses(await service.admin.list('tenant-vacancies'))).toEqual(statuses(rooms));
  expect(column(rooms, 'occupancy_status')).toEqual(column(rooms, 'occupancy_status').sort());
  expect(rooms.find(({ id }) => id === whole.rooms[1].id)).toMatchObject({
    occupancy: 'Vacant',
    tenancy: null,
    blocking_tenancy: { id: tenancy.id, status: 'active' },
  });

  for (const { id } of [...whole.rooms, ...shared.rooms]) {
    const past = await service.admin.read(`rooms/${id}?as_of=${new Date().toISOString()}`);
    expect(past).toEqual(rooms.find((room) => room.id === id));
  }

  const { today } = await service.admin.read('overviews/operational');
  const filter = { occupancy_status: 'Occupied', is_counted: true };
  for (const list of ['rooms', 'tenant-vacancies']) {
    expect(await service.admin.list(list, { filter })).toHaveLength(today.let_rooms);
  }
  expect([+inAll.let, +inAll.rooms]).toEqual([today.let_rooms, today.available_rooms]);
  expect(byHome.map(Object.values)).toContainEqual(['Let Whole', '2', '2', '100', '1450.00']);
});

it("gives each property the overview's occupancy, and sorts by it and by the lease's end", async () => {
  const whole = await books.newHome(['Whole Unit', 'CMR', 'CMR']);
  await books.letRoom(termsFor(-10, 100), whole.rooms[0]);
  const shared = await books.newHome(['Whole Unit', 'CMR', 'CMR', 'CMR']);
  await books.letRoom(termsFor(-10, 100), shared.rooms[1]);
  await books.letRoom(termsFor(5, 100), shared.rooms[2]);
  const ended = await homeLeased([-100, -10]);

  const listed = await service.admin.list('properties', { sort: ['occupancy', 'DESC'] });
  const figuresOf = (row) => [row.let_rooms, row.available_rooms];
  const ours = [whole, shared, ended].map((home) =>
    listed.find(({ id }) => id === home.property.id),
  );
  expect(ours.map(figuresOf)).toEqual([
    [2, 2],
    [1, 3],
    [0, 0],
  ]);

  // This includes every property of the tests above, whatever its leases.
  const { today } = await service.admin.read('overviews/operational');
  const counted = (rows, key) =>
    Object.fromEntries(
      rows.filter((row) => row.available_rooms > 0).map((row) => [row[key], figuresOf(row)]),
    );
  expect(counted(listed, 'id')).toEqual(counted(today.properties, 'property_id'));

  const shares = Object.values(counted(listed, 'id')).map(([taken, all]) => taken / all);
  expect(shares).toEqual(shares.toSorted((one, other) => other - one));
  const byEnd = await service.admin.list('properties', { sort: ['lease_end_date', 'ASC'] });
  const ends = byEnd.map(({ lease }) => lease.end_date);
  expect(ends).toEqual(ends.toSorted());

  const asOf = `properties/${whole.property.id}?as_of=${new Date().toISOString()}`;
  expect(figuresOf(await service.admin.read(asOf))).toEqual([2, 2]);
});
