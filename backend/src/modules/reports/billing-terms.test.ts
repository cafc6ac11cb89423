import { sql } from 'kysely';
import { formatDay } from '#common/calendar';
import { booksOf, column } from '../../../test/books.js';
import { inDays, termsFor } from '../../../test/examples.js';
import { useService } from '../../../test/service.js';

/* Everything that reads an end date or a rent, with rolling tenancies and rent changes. */

const service = useService();
const books = booksOf(service);

const ROLLING = { end_date: undefined, rolling: true };

const read = (path) => service.admin.read(path);
const query = async (text) => (await sql.raw(text).execute(service.db)).rows;
const vacancyOf = async ({ room_id }) =>
  (await service.admin.list('tenant-vacancies', { filter: { id: [room_id] } }))[0];
const changeRent = (tenancy, from, monthly_rent) =>
  books.act(tenancy, 'change-rent', { from, monthly_rent });

async function rowOf(report, month, { id, property_id }) {
  const rows = await query(`select * from reporting.${report}('${month}')`);
  return rows.find((row) =>
    row.tenancy_id ? row.tenancy_id === id : row.property_id === property_id,
  );
}

it('a rolling tenancy is let, and frees its room only with notice', async () => {
  const { room } = await books.newHome(['CMR', 'CMR']);
  const tenancy = await books.letRoom({ ...ROLLING, start_date: '2026-03-15' }, room);

  expect(await read(`rooms/${room.id}`)).toMatchObject({
    occupancy_status: 'Occupied',
    tenancy: { rolling: true, status: 'active' },
  });
  expect(await read(`properties/${room.property_id}`)).toMatchObject({ let_rooms: 1 });
  expect(await vacancyOf(tenancy)).toMatchObject({
    availability: 'Occupied',
    free_from: null,
    renewal_state: null,
    bookings: [{ rolling: true, end_date: null }],
  });
  expect(await rowOf('occupancy', '2026-03', tenancy)).toMatchObject({
    let_days: 17,
    available_days: 62,
  });
  expect(await rowOf('occupancy', '2026-06', tenancy)).toMatchObject({
    let_days: 30,
    available_days: 60,
  });
  expect(await rowOf('rent_roll', '2026-02', tenancy)).toBeUndefined();
  expect(await rowOf('rent_roll', '2026-06', tenancy)).toMatchObject({
    monthly_rent: 1200,
    end_date: null,
  });
  expect(
    await query(
      `select is_let from reporting.rooms_on('2030-01-01') where tenancy_id = '${tenancy.id}'`,
    ),
  ).toEqual([{ is_let: true }]);

  await books.act(tenancy, 'notice', { notice_date: inDays(0), move_out_date: inDays(30) });
  expect(await vacancyOf(tenancy)).toMatchObject({
    free_from: inDays(31),
    renewal_state: 'leaving',
    bookings: [{ rolling: false, is_decided: true }],
  });
});

it('an account that is renewed as rolling has no end', async () => {
  const first = await books.letRoom();
  await books.act(first, 'renew', { rolling: true, monthly_rent: 1250 });

  const filter = { tenancy_id: first.id };
  expect(await service.admin.list('tenant-accounts', { filter })).toMatchObject([
    { start_date: '2026-01-01', end_date: null, is_former: false },
  ]);
});

it('summaries show the rent in force, and editable records the starting rent', async () => {
  const tenancy = await books.letRoom({ ...termsFor(-100, 100), monthly_rent: 1200 });
  await changeRent(tenancy, inDays(-10), 1300);
  await changeRent(tenancy, inDays(10), 1400);
  const { lease } = await read(`properties/${tenancy.property_id}`);
  const change = { from: inDays(0), monthly_rent: 4500 };
  await service.admin.create(`property-leases/${lease.id}/change-rent`, change);

  expect((await read(`rooms/${tenancy.room_id}`)).tenancy.monthly_rent).toBe(1300);
  expect((await read(`tenants/${tenancy.tenants[0].tenant_id}`)).rooms).toMatchObject([
    { monthly_rent: 1300 },
  ]);
  expect((await read(`properties/${tenancy.property_id}`)).lease).toMatchObject({
    monthly_rent: 4200,
    current_rent: 4500,
  });

  const here = `where property_id = '${tenancy.property_id}'`;
  expect(await query(`select * from reporting.tenancies ${here}`)).toMatchObject([
    { monthly_rent: 1300, starting_rent: 1200, rolling: false, billing_cycle: 'calendar' },
  ]);
  expect(await query(`select * from reporting.property_leases ${here}`)).toMatchObject([
    { monthly_rent: 4500, starting_rent: 4200 },
  ]);
  expect(await query(`select * from reporting.rent_changes ${here} order by 4`)).toMatchObject([
    { tenancy_id: tenancy.id, previous_rent: 1200, monthly_rent: 1300 },
    { lease_id: lease.id, previous_rent: 4200, monthly_rent: 4500 },
    { from_date: inDays(10), previous_rent: 1300, monthly_rent: 1400 },
  ]);
  for (const [days, rent] of [
    [-11, 1200],
    [9, 1300],
    [10, 1400],
  ]) {
    const rooms = await query(`select * from reporting.rooms_on('${inDays(days)}') ${here}`);
    expect(column(rooms, 'monthly_rent')).toEqual([rent]);
  }
});

it('the renewal state shows in Vacancies, the notification and the agenda', async () => {
  const tenancy = await books.letRoom(termsFor(-100, 20));
  expect(await vacancyOf(tenancy)).toMatchObject({
    renewal_state: 'not_asked',
    offered_rent: null,
  });

  await books.act(tenancy, 'renewal-state', { renewal_state: 'offered', offered_rent: 1500 });
  expect(
    await service.admin.list('tenant-vacancies', { filter: { renewal_state: 'offered' } }),
  ).toMatchObject([{ id: tenancy.room_id, offered_rent: 1500 }]);
  expect(JSON.stringify(await read('notifications'))).toContain(
    `Tenancy expires on ${formatDay(inDays(20))}. Renewal offered at $1,500.00`,
  );
  expect(JSON.stringify(await read('overviews/operational'))).toContain(
    'José Muñoz · Renewal offered at $1,500.00',
  );
});

it('stamp duty is on the total rent of the term', async () => {
  const terms = { start_date: '2026-01-01', end_date: '2027-12-31', monthly_rent: 4000 };
  const { lease } = (await books.newHome([], { ...terms, bill_from: '2027-12-01' })).property;
  const act = (action, body) => service.admin.create(`property-leases/${lease.id}/${action}`, body);
  await act('change-rent', { from: '2026-01-01', until: '2026-01-31', monthly_rent: 0 });
  await act('change-rent', { from: '2027-01-01', monthly_rent: 5000 });
  await act('pay-stamp-duty', { date: '2026-07-10' });

  // 11 × 4,000 + 12 × 5,000 = 104,000
  expect((await read(`property-leases/${lease.id}`)).stamp_duty_amount).toBe(416);
});

it("Xero's lines keep their descriptions when an invoice comes to nothing", async () => {
  const tenancy = await books.letRoom({ start_date: '2025-05-01', end_date: '2025-06-30' });
  const charge = (description, amount, start_date) =>
    service.admin.create('charges', {
      tenancy_id: tenancy.id,
      description,
      amount,
      frequency: 'once',
      start_date,
    });
  await charge('Welcome', -1200, '2025-05-01');
  await charge('Cleaning', 80, '2025-06-01');
  await changeRent(tenancy, '2025-06-01', 0);
  await service.admin.create('rent-runs', { month: '2025-06', tenancy_id: tenancy.id });

  const linesOf = (month) =>
    query(`select description, amount from reporting.xero_invoices('${month}') order by line`);
  const line = (text, amount) => ({ description: expect.stringContaining(text), amount });
  expect(await linesOf('2025-05')).toEqual([line('Rent', 1200), line('Welcome', -1200)]);
  expect(await linesOf('2025-06')).toEqual([line('Cleaning', 80)]);
});

/* This test comes last, since it closes the books. */
it("a closed month's rent roll keeps its rents and its rolling tenancies", async () => {
  const fixed = await books.letRoom({
    start_date: '2025-01-01',
    end_date: '2025-04-10',
    bill_from: '2025-04-01',
  });
  const rolling = await books.letRoom({
    ...ROLLING,
    start_date: '2025-01-01',
    bill_from: '2025-04-01',
  });
  await changeRent(fixed, '2025-03-16', 1300);
  const rents = async (month) => [
    (await rowOf('rent_roll', month, fixed))?.monthly_rent,
    (await rowOf('rent_roll', month, rolling))?.monthly_rent,
  ];
  expect(await rents('2025-02')).toEqual([1200, 1200]);
  expect(await rents('2025-03')).toEqual([1300, 1200]);

  await service.admin.create('months/2025-03/close', {});
  const closed = await read('reports/rent-roll?month=2025-03');
  await books.act(fixed, 'withdraw-rent-change', { from: '2025-03-16' });
  await changeRent(rolling, '2025-03-01', 900);
  await books.act(rolling, 'notice', { notice_date: '2025-04-01', move_out_date: '2025-04-30' });

  expect(await read('reports/rent-roll?month=2025-03')).toEqual(closed);
  expect(await rents('2025-04')).toEqual([1200, 900]);
});
