import { addDays, dayInSingapore } from '#common/calendar';
import { booksOf, column } from '../../../../test/books.js';
import { linkedTo, readyDocument } from '../../../../test/documents.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const books = booksOf(service);

const day = (fromToday) => addDays(dayInSingapore(), fromToday);
const financial = (month) => service.admin.read(`overviews/financial?month=${month}`);
const operational = () => service.admin.read('overviews/operational');

it('gives zeros, and no percentages, for an empty installation', async () => {
  const money = await service.admin.read('overviews/financial');
  expect(money).toMatchObject({
    month: day(0).slice(0, 7),
    arrears: { overdue: 0, overdue_tenancies: 0, balance: 0 },
    deposits: { held: 0, tenancies: 0 },
    properties: [],
  });
  expect(column(money.months, 'billed')).toEqual(Array(12).fill(0));

  const { today, months, agenda } = await operational();
  expect(today).toEqual({
    let_rooms: 0,
    available_rooms: 0,
    occupancy_percent: null,
    properties: [],
  });
  expect(column(months, 'occupancy_percent')).toEqual(Array(12).fill(null));
  expect(Object.values(agenda)).toEqual(Array(7).fill({ total: 0, items: [] }));
});

it.each(['2026-13', 'March', '2026-01&month=2026-02'])('refuses the month %s', async (month) => {
  expect((await service.admin.get(`overviews/financial?month=${month}`)).status).toBe(400);
});

it("counts today's rooms, and lists the week's moves but no renewal", async () => {
  const { property, rooms } = await books.newHome(['CMR', 'CMR', 'CMR', 'CMR', 'Whole Unit']);
  const stay = (room, start, end) =>
    books.letRoom({ start_date: day(start), end_date: day(end), bill_from: day(end) }, rooms[room]);
  const leaving = await stay(0, -200, 6);
  const staying = await stay(1, -200, 2);
  await books.act(staying, 'renew', { end_date: day(400), monthly_rent: 1200 });
  const arriving = await stay(2, 6, 300);
  await stay(3, 7, 300);
  const draft = await readyDocument(service.admin, linkedTo(property));

  const { today, months, agenda } = await operational();
  const idsIn = (list) => agenda[list].items.map(({ record }) => record.id);

  expect(today).toMatchObject({ let_rooms: 2, available_rooms: 4, occupancy_percent: 50 });
  expect(idsIn('move_ins')).toEqual([arriving.id]);
  expect(idsIn('move_outs')).toEqual([leaving.id]);
  expect(idsIn('expiring_tenancies')).toEqual([leaving.id]);
  expect(idsIn('unsigned_agreements')).toEqual([draft.id]);
  expect(agenda.move_outs.items[0]).toMatchObject({ detail: 'José Muñoz', due_date: day(6) });

  const [{ let_days, available_days }] = await service.admin.read('reports/occupancy');
  expect(months.at(-1)).toMatchObject({ let_days, available_days });
});

it('shows the worked month, with the loss-making property first', async () => {
  const { property, rooms } = await books.newHome(['MBR', 'CMR', 'CMR', 'CMR'], {
    bill_from: '2026-03-01',
  });
  const since = { utility_cap: 50, bill_from: '2026-03-01', deposit_paid_date: '2025-12-20' };
  const letAt = (rent, room) =>
    books.letRoom({ ...since, monthly_rent: rent, security_deposit: rent }, room);
  const bill = (category, amount, more = {}) =>
    service.admin.create('bills', {
      property_id: property.id,
      date: '2026-03-31',
      category,
      amount,
      ...more,
    });

  await letAt(1600, rooms[0]);
  const payers = [await letAt(1200, rooms[1]), await letAt(1200, rooms[2])];
  await books.letRoom(
    { start_date: '2026-03-15', utility_cap: 50, security_deposit: 1200 },
    rooms[3],
  );
  const march = { period_start: '2026-03-01', period_end: '2026-03-31' };
  const utilities = await bill('utilities', 440, march);
  await bill('repair', 90);
  await bill('commission', 600);
  await books.run('2026-03');
  await service.admin.create(`bills/${utilities.id}/recharge`);
  for (const payer of payers) await books.receive(payer, 1200, { date: '2026-03-02' });

  const overview = await financial('2026-03');
  expect(overview.months.at(-1)).toEqual({
    month: '2026-03',
    billed: 6120.64,
    collected: 2400,
    income: 4920.64,
    costs: 5330,
    margin: -409.36,
    overheads: 0,
    profit: -409.36,
  });
  expect(overview.months[0].month).toBe('2025-04');
  expect(overview.deposits).toEqual({ held: 4000, tenancies: 3 });
  expect(overview.arrears).toMatchObject({
    overdue: 3458.06,
    overdue_tenancies: 2,
    not_yet_due: 262.58,
    balance: 3720.64,
  });

  await books.letRoom({ start_date: '2026-03-01' });
  await books.run('2026-03');
  expect(column((await financial('2026-03')).properties, 'margin')).toEqual([-409.36, 1200]);
});
