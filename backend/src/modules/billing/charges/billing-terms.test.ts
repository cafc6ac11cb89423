import { dayInSingapore, earlier } from '#common/calendar';
import { booksOf, column } from '../../../../test/books.js';
import { aTenancy } from '../../../../test/examples.js';
import { textOf } from '../../../../test/pdf.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const books = booksOf(service);

const bill = (tenancy, month) =>
  service.admin.create('rent-runs', { month, tenancy_id: tenancy.id });
const scheduleOf = (tenancy) => service.admin.read(`tenancies/${tenancy.id}/schedule`);
const amountsOf = ({ lines }) => column(lines, 'amount');
const linesOf = async (tenancy) => (await books.invoicesOf(tenancy)).map(amountsOf);
const balanceOf = async (tenancy) => (await books.reread(tenancy)).account_balance;
const changeRent = (tenancy, from, monthly_rent, more = {}) =>
  books.act(tenancy, 'change-rent', { from, monthly_rent, ...more });

const chargeFor = (tenancy, amount, frequency, more = {}) => ({
  tenancy_id: tenancy.id,
  description: amount < 0 ? 'Promotion' : 'Parking',
  amount,
  frequency,
  start_date: tenancy.start_date,
  ...more,
});
const charge = (...given) => service.admin.create('charges', chargeFor(...given));

async function expectError(request, field, text) {
  const { status, body } = await request;
  expect([status, body.errors]).toEqual([400, { [field]: expect.stringContaining(text) }]);
}

describe('a rent change', () => {
  it('prorates each stretch of its month by itself', async () => {
    const tenancy = await books.letRoom({ start_date: '2026-04-01' });
    expect(await changeRent(tenancy, '2026-04-16', 1300)).toMatchObject({
      monthly_rent: 1200,
      current_rent: 1300,
      rent_changes: [{ from: '2026-04-16', monthly_rent: 1300 }],
    });

    await bill(tenancy, '2026-05');
    expect(await linesOf(tenancy)).toEqual([[600, 650], [1300]]);
  });

  it('previews and posts the difference in billed months, and can be withdrawn', async () => {
    const tenancy = await books.letRoom({ start_date: '2026-04-01' });
    await bill(tenancy, '2026-05');

    const change = { from: '2026-04-16', monthly_rent: 1300 };
    const { movements } = await books.act(tenancy, 'change-rent/preview', change);
    expect(column(movements, 'amount')).toEqual([50, 100]);
    await books.act(tenancy, 'change-rent', change);
    expect(await linesOf(tenancy)).toEqual([[1200], [1200], [50], [100]]);
    expect((await books.invoicesOf(tenancy))[2]).toMatchObject({
      month: '2026-04',
      due_date: earlier(dayInSingapore(), '2026-12-31'),
    });

    await books.act(tenancy, 'withdraw-rent-change', { from: '2026-04-16' });
    expect(await balanceOf(tenancy)).toBe(2400);
    expect(await bill(tenancy, '2026-05')).toMatchObject({ count: 0 });
  });

  it("gives a landlord's rent-free weeks, and the deposit is still due at the start", async () => {
    const terms = { start_date: '2018-01-01', end_date: '2018-03-31', security_deposit: 8400 };
    const { property } = await books.newHome(['CMR'], { ...terms, bill_from: null });
    const path = `property-leases/${property.lease.id}`;
    await service.admin.create(`${path}/change-rent`, {
      from: '2018-01-01',
      until: '2018-02-14',
      monthly_rent: 0,
    });
    const billed = async () =>
      (await service.admin.list('bills', { filter: { property_id: property.id } })).map((one) => [
        one.due_date,
        one.amount,
      ]);

    await books.run('2018-01');
    expect(await billed()).toEqual([['2018-01-01', 8400]]);
    await books.run('2018-03');
    expect((await billed()).slice(1)).toEqual([
      ['2018-02-01', 2100],
      ['2018-03-01', 4200],
    ]);

    await service.admin.create(`${path}/withdraw-rent-change`, { from: '2018-01-01' });
    expect((await books.accountsOf(property)).rent_cost).toBe(12600);
  });

  it('returns after its last day to whatever the earlier rent has become', async () => {
    const tenancy = await books.letRoom();
    const julyRent = async () =>
      (await scheduleOf(tenancy)).invoices.find(({ month }) => month === '2026-07').amount;
    await changeRent(tenancy, '2026-03-01', 1300);
    await changeRent(tenancy, '2026-06-01', 0, { until: '2026-06-30' });
    expect(await julyRent()).toBe(1300);

    await books.act(tenancy, 'withdraw-rent-change', { from: '2026-03-01' });
    expect(await julyRent()).toBe(1200);
    await service.admin.correct(`tenancies/${tenancy.id}`, { monthly_rent: 1250 });
    expect(await julyRent()).toBe(1250);

    const longer = await changeRent(tenancy, '2026-06-01', 0, { until: '2026-07-15' });
    expect(longer.rent_changes).toEqual([
      { from: '2026-06-01', monthly_rent: 0 },
      { from: '2026-07-16', monthly_rent: 1250 },
    ]);
    expect(
      (await books.act(tenancy, 'withdraw-rent-change', { from: '2026-06-01' })).rent_changes,
    ).toEqual([]);
  });

  it('returns to the agreed rent after two short changes in a row', async () => {
    const tenancy = await books.letRoom();
    await changeRent(tenancy, '2026-06-01', 0, { until: '2026-06-30' });

    const { rent_changes } = await changeRent(tenancy, '2026-05-01', 900, { until: '2026-05-31' });
    expect(column(rent_changes, 'monthly_rent')).toEqual([900, 0, 1200]);
  });

  it('goes with the tenants to another room, unless a new rent is agreed', async () => {
    const { rooms } = await books.newHome(['CMR', 'CMR', 'CMR']);
    const tenancy = await books.letRoom({}, rooms[0]);
    await changeRent(tenancy, '2026-02-01', 1250);
    await changeRent(tenancy, '2026-09-01', 1300);

    const moved = await books.act(tenancy, 'change-room', {
      room_id: rooms[1].id,
      move_date: '2026-03-01',
    });
    expect(moved).toMatchObject({ monthly_rent: 1250, rent_changes: [{ from: '2026-09-01' }] });

    const terms = { room_id: rooms[2].id, move_date: '2026-05-01', monthly_rent: 1500 };
    const again = await books.act(moved, 'change-room', terms);
    expect(again.rent_changes).toEqual([]);
    expect(again.warnings).toContain(
      'The change to $1,300.00 from 01 Sep 2026 does not apply in the new room',
    );
  });
});

describe('a charge', () => {
  it('is prorated like rent, and carries over to a renewal', async () => {
    const tenancy = await books.letRoom({ start_date: '2026-03-01', end_date: '2026-04-30' });
    const parking = await charge(tenancy, 80, 'monthly', { start_date: '2026-03-15' });
    const renewal = await books.act(tenancy, 'renew', {
      end_date: '2026-10-31',
      monthly_rent: 1300,
    });
    expect(renewal.warnings).toContain(
      `The charge of $80.00 a month (${parking.charge_number}) carries over`,
    );

    await bill(tenancy, '2026-05');
    await bill(renewal, '2026-05');
    expect(await linesOf(tenancy)).toEqual([
      [1200, 43.87],
      [1200, 80],
    ]);
    expect(await linesOf(renewal)).toEqual([[1300, 80]]);
    expect(
      await service.admin.list('charges', { filter: { tenancy_id: renewal.id } }),
    ).toMatchObject([{ id: parking.id, billed: 203.87 }]);
    expect((await books.accountsOf(tenancy.property)).other_income).toBe(-203.87);
  });

  it('goes on the next invoice if its month is billed, or on its own if there is no next', async () => {
    const tenancy = await books.letRoom({ start_date: '2026-03-01', end_date: '2026-04-30' });
    await bill(tenancy, '2026-03');

    const { warnings } = await charge(tenancy, 80, 'monthly', { start_date: '2026-03-15' });
    expect(warnings).toEqual([
      '$43.87 is for days that are billed already, and goes on the next rent invoice',
    ]);
    expect(await bill(tenancy, '2026-03')).toMatchObject({ count: 0 });
    await bill(tenancy, '2026-04');
    await charge(tenancy, 30, 'once');

    expect(await linesOf(tenancy)).toEqual([[1200], [1200, 43.87, 80], [30]]);
    expect((await books.invoicesOf(tenancy))[2]).toMatchObject({
      kind: 'charge',
      due_date: '2026-04-30',
    });
  });

  it('is credited when it ends or is deleted, and what was forgiven is not billed again', async () => {
    const tenancy = await books.letRoom({ start_date: '2026-04-01' });
    const path = `charges/${(await charge(tenancy, 90, 'monthly')).id}`;
    await bill(tenancy, '2026-05');

    await service.admin.correct(path, { end_date: '2026-04-10' });
    expect(await balanceOf(tenancy)).toBe(2430);
    const [april] = await books.invoicesOf(tenancy);
    await service.admin.create(`invoices/${april.id}/credit`, { amount: 1230, reason: 'A flood' });
    expect(await bill(tenancy, '2026-06')).toMatchObject({ total: 1200 });

    await service.admin.remove(path);
    expect(await balanceOf(tenancy)).toBe(2400);
  });
});

describe('a discount', () => {
  it('reduces rent income', async () => {
    const tenancy = await books.letRoom();
    await charge(tenancy, -200, 'once');

    const run = await bill(tenancy, '2026-01');
    expect(run).toMatchObject({ count: 1, total: 1000 });
    expect((await service.admin.create(`rent-runs/${run.id}/void/preview`)).warnings).toEqual([]);
    expect(await books.accountsOf(tenancy.property)).toEqual({
      receivable: 1000,
      rent_income: -1000,
    });
  });

  it('never takes an invoice below zero or touches the deposit, and the rest carries forward', async () => {
    const tenancy = await books.letRoom({ security_deposit: 1200 });
    await charge(tenancy, -2500, 'once');
    await bill(tenancy, '2026-04');

    expect(await linesOf(tenancy)).toEqual([
      [1200, -1200, 1200],
      [1200, -1200],
      [1200, -100],
      [1200],
    ]);
    expect((await books.invoicesOf(tenancy))[1]).toMatchObject({ total: 0, status: 'paid' });
  });

  it('shrinks with the rent when the tenant leaves early, and returns when that is undone', async () => {
    const tenancy = await books.letRoom({ start_date: '2026-04-01' });
    await charge(tenancy, -200, 'once');
    await charge(tenancy, -30, 'monthly');
    await bill(tenancy, '2026-05');

    await books.act(tenancy, 'end', { move_out_date: '2026-04-15' });
    expect(await balanceOf(tenancy)).toBe(600 - 200 - 15);
    await books.act(tenancy, 'end', { move_out_date: '2026-04-03' });
    expect(await balanceOf(tenancy)).toBe(0);
    expect((await scheduleOf(tenancy)).unused_discount).toBe(200 + 3 - 120);

    await books.act(tenancy, 'undo', { step: 'move_out' });
    await books.act(tenancy, 'undo', { step: 'move_out' });
    expect(await balanceOf(tenancy)).toBe(2400 - 200 - 60);
  });

  it('is credited when no invoice is left to take it, and taken back when it is deleted', async () => {
    const tenancy = await books.letRoom({ end_date: '2026-01-31' });
    await bill(tenancy, '2026-01');

    const discount = await charge(tenancy, -200, 'once');
    expect(await books.invoicesOf(tenancy)).toMatchObject([
      { credit_notes: [{ amount: 200, reason: 'Promotion' }] },
    ]);
    await service.admin.remove(`charges/${discount.id}`);
    expect(await books.accountsOf(tenancy.property)).toEqual({
      receivable: 1200,
      rent_income: -1200,
    });
  });
});

describe('what was forgiven', () => {
  const credit = async (tenancy, note) => {
    const [{ id }] = await books.invoicesOf(tenancy);
    return service.admin.post(`invoices/${id}/credit`, { reason: 'Goodwill', ...note });
  };

  it('can be one line, which deleting its charge does not credit again', async () => {
    const tenancy = await books.letRoom();
    const parking = await charge(tenancy, 80, 'monthly');
    await bill(tenancy, '2026-01');

    expect((await credit(tenancy, { line: 2, amount: 81 })).body.errors).toEqual({
      amount: 'At most $80.00 can be credited on that line',
    });
    await credit(tenancy, { line: 2, amount: 80 });
    await service.admin.remove(`charges/${parking.id}`);
    expect(await books.accountsOf(tenancy.property)).toEqual({
      receivable: 1200,
      rent_income: -1200,
    });
  });

  it('sets no discount free for the next month', async () => {
    const tenancy = await books.letRoom();
    const parking = await charge(tenancy, 80, 'monthly');
    await charge(tenancy, -200, 'once');
    await bill(tenancy, '2026-01');
    await credit(tenancy, { amount: 1080 });

    await service.admin.remove(`charges/${parking.id}`);
    await changeRent(tenancy, '2026-01-01', 1000, { until: '2026-01-31' });
    await bill(tenancy, '2026-02');
    expect(await balanceOf(tenancy)).toBe(1200);
  });

  it('stays written off when a charge or a discount comes and goes', async () => {
    const tenancy = await books.letRoom({ end_date: '2026-01-31' });
    const path = `charges/${(await charge(tenancy, 80, 'monthly')).id}`;
    await bill(tenancy, '2026-01');
    await books.act(tenancy, 'write-off', { reason: 'Gone' });

    await service.admin.remove(path);
    await service.admin.create(`${path}/restore`);
    expect(await balanceOf(tenancy)).toBe(0);
    await service.admin.remove(`charges/${(await charge(tenancy, -50, 'once')).id}`);
    expect(await balanceOf(tenancy)).toBe(0);
  });
});

describe('anniversary billing', () => {
  const TERMS = {
    billing_cycle: 'anniversary',
    start_date: '2026-02-15',
    end_date: '2026-05-14',
    monthly_rent: 1500,
  };
  const periodsOf = async (tenancy) =>
    (await books.invoicesOf(tenancy)).map((one) => [
      one.month,
      one.due_date,
      one.total - one.credited,
    ]);

  it('bills whole periods from the start day, and prorates a cut one by its own days', async () => {
    const tenancy = await books.letRoom(TERMS);
    await bill(tenancy, '2026-05');
    expect(await periodsOf(tenancy)).toEqual([
      ['2026-02', '2026-02-15', 1500],
      ['2026-03', '2026-03-15', 1500],
      ['2026-04', '2026-04-15', 1500],
    ]);

    await books.act(tenancy, 'end', { move_out_date: '2026-04-30' });
    expect((await periodsOf(tenancy))[2]).toEqual(['2026-04', '2026-04-15', 800]);
  });

  it('counts each period from the start date', async () => {
    const { invoices } = await scheduleOf(
      await books.letRoom({ ...TERMS, start_date: '2026-01-31' }),
    );

    expect(column(invoices, 'due_date')).toEqual([
      '2026-01-31',
      '2026-02-28',
      '2026-03-31',
      '2026-04-30',
    ]);
    expect(invoices[1].lines[0].description).toBe('Rent for 28 Feb 2026 to 30 Mar 2026');
  });

  it('falls due no earlier than Bill from, and warns that it cuts a period', async () => {
    const tenancy = await books.letRoom({ ...TERMS, bill_from: '2026-04-01' });

    expect(tenancy.warnings).toContainEqual(
      expect.stringContaining('inside the period 15 Mar 2026'),
    );
    expect((await scheduleOf(tenancy)).invoices[0]).toMatchObject({
      due_date: '2026-04-01',
      amount: 677.42,
    });
  });

  it('can take over from calendar billing, with the difference due no earlier than today', async () => {
    const tenancy = await books.letRoom({ ...TERMS, billing_cycle: null });
    expect(await bill(tenancy, '2026-05')).toMatchObject({ total: 4427.42 });

    await service.admin.correct(`tenancies/${tenancy.id}`, { billing_cycle: 'anniversary' });
    expect(await balanceOf(tenancy)).toBe(4500);
    expect((await periodsOf(tenancy)).at(-1)).toEqual(['2026-02', '2026-05-14', 750]);
  });

  it('keeps its periods through a change of room', async () => {
    const { rooms } = await books.newHome(['CMR', 'CMR']);
    const tenancy = await books.letRoom(TERMS, rooms[0]);
    const moved = await books.act(tenancy, 'change-room', {
      room_id: rooms[1].id,
      move_date: '2026-04-01',
    });

    const due = async (one) =>
      (await scheduleOf(one)).invoices.map(({ due_date, amount }) => [due_date, amount]);
    expect(await due(tenancy)).toEqual([
      ['2026-02-15', 1500],
      ['2026-03-15', 822.58],
    ]);
    expect(await due(moved)).toEqual([
      ['2026-04-01', 677.42],
      ['2026-04-15', 1500],
    ]);
  });
});

describe('a rolling tenancy', () => {
  it('is billed and holds its room until notice, which can be undone', async () => {
    const { room } = await books.newHome();
    const tenancy = await books.letRoom({ end_date: null, rolling: true }, room);
    expect(tenancy).toMatchObject({ status: 'active', end_date: null, renewal_state: null });
    expect(await bill(tenancy, '2026-03')).toMatchObject({ count: 3, total: 3600 });

    const next = aTenancy(room, { start_date: '2035-01-01', end_date: '2035-12-31' });
    expect((await service.admin.post('tenancies', next)).status).toBe(409);
    for (const [action, body] of [
      ['settle', { date: '2026-03-31' }],
      ['renew', { rolling: true, monthly_rent: 1 }],
    ]) {
      expect((await service.admin.post(`tenancies/${tenancy.id}/${action}`, body)).status).toBe(
        409,
      );
    }

    const notice = { notice_date: '2026-01-14', move_out_date: '2026-02-14' };
    expect(await books.act(tenancy, 'notice', notice)).toMatchObject({
      rolling: false,
      end_date: '2026-02-14',
      balance: 1800,
    });
    expect(await books.act(tenancy, 'undo', { step: 'notice' })).toMatchObject({
      rolling: true,
      end_date: null,
      balance: 3600,
    });
  });
});

describe('a run', () => {
  it('for one tenancy bills nobody else, and the next run skips what it billed', async () => {
    const year = { start_date: '2017-01-01', end_date: '2017-01-31' };
    const { rooms } = await books.newHome(['CMR', 'CMR'], { ...year, bill_from: null });
    const [first, second] = [
      await books.letRoom(year, rooms[0]),
      await books.letRoom(year, rooms[1]),
    ];

    expect(await bill(first, '2017-01')).toMatchObject({
      count: 1,
      bill_count: 0,
      tenancy_id: first.id,
    });
    expect(await books.run('2017-01')).toMatchObject({ count: 1, bill_count: 1 });
    expect([await balanceOf(first), await balanceOf(second)]).toEqual([1200, 1200]);
  });

  it('makes nothing fall due after the tenancy has ended', async () => {
    const tenancy = await books.letRoom({ end_date: '2026-02-10', payment_day: 25 });
    await bill(tenancy, '2026-02');

    expect(column(await books.invoicesOf(tenancy), 'due_date')).toEqual([
      '2026-01-25',
      '2026-02-10',
    ]);
  });
});

it('settles with the charges and discounts that no run has billed', async () => {
  const held = { security_deposit: 1200, deposit_paid_date: '2025-12-20' };
  const tenancy = await books.letRoom({ ...held, end_date: '2026-01-31' });
  await charge(tenancy, 80, 'monthly');
  await charge(tenancy, -200, 'once');

  expect(await books.act(tenancy, 'settle', { date: '2026-02-02' })).toMatchObject({
    balance: 1080,
    refund: 120,
  });
});

it('puts contradictory terms on their field', async () => {
  const { room } = await books.newHome();
  const letOn = (terms) => service.admin.post('tenancies', aTenancy(room, terms));
  await expectError(letOn({ rolling: true }), 'end_date', 'no end date');
  await expectError(letOn({ end_date: null }), 'end_date', 'required');
  await expectError(letOn({ period_start_day: 15 }), 'period_start_day', 'anniversary');
  const midMonth = {
    start_date: '2026-02-15',
    end_date: '2026-05-14',
    billing_cycle: 'anniversary',
  };
  await expectError(letOn({ ...midMonth, payment_day: 1 }), 'payment_day', 'on day 15');

  const tenancy = await books.letRoom({}, room);
  const change = (body) =>
    service.admin.post(`tenancies/${tenancy.id}/change-rent`, { monthly_rent: 1300, ...body });
  await expectError(change({ from: '2025-12-31' }), 'from', 'before the start');
  await expectError(change({ from: '2027-01-01' }), 'from', 'after the end');
  await expectError(change({ from: '2026-03-01', until: '2026-02-01' }), 'until', 'before From');
  await expectError(change({ from: '2026-03-01', monthly_rent: 1200 }), 'monthly_rent', 'already');

  const add = (...given) => service.admin.post('charges', chargeFor(tenancy, ...given));
  await expectError(add(0, 'once'), 'amount', 'zero');
  await expectError(add(80, 'once', { end_date: '2026-03-01' }), 'end_date', 'no end date');
  await expectError(add(80, 'monthly', { end_date: '2025-03-01' }), 'end_date', 'before start');
  await expectError(add(80, 'monthly', { start_date: '2027-01-01' }), 'start_date', 'ends on');
  const { id } = await charge(tenancy, 80, 'monthly');
  await expectError(service.admin.put(`charges/${id}`, { amount: -80 }), 'amount', 'cannot become');
});

it('prints the working of each line', async () => {
  const tenancy = await books.letRoom({ start_date: '2026-03-15' });
  await charge(tenancy, 80, 'monthly');
  await charge(tenancy, -800, 'once');
  await bill(tenancy, '2026-03');

  const [{ id }] = await books.invoicesOf(tenancy);
  const [text] = await textOf((await service.admin.download(`invoices/${id}/pdf`)).content);
  expect(text).toContain('Parking for 15 Mar 2026 to 31 Mar 2026 (17 of 31 days)');
  expect(text).toContain('$80.00 a month × 17 ÷ 31');
  expect(text).toContain('Another $98.07 of this discount carries forward');
});

describe('utilities on the next rent invoice', () => {
  beforeAll(() => service.admin.correct('settings', { utilities_with_rent: true }));

  async function recharge(tenancy) {
    const period = { period_start: '2026-01-01', period_end: '2026-01-31' };
    const details = { property_id: tenancy.property_id, category: 'utilities', date: '2026-02-03' };
    const { id } = await service.admin.create('bills', { ...details, ...period, amount: 50.45 });
    return service.admin.create(`bills/${id}/recharge`, {});
  }

  it('wait for it, and are credited when their bill is voided', async () => {
    const tenancy = await books.letRoom({ utility_cap: 50 });
    await bill(tenancy, '2026-02');
    const utilities = await recharge(tenancy);
    expect(await balanceOf(tenancy)).toBe(2400);
    expect((await service.admin.post(`bills/${utilities.id}/recharge`, {})).status).toBe(409);

    await bill(tenancy, '2026-03');
    const [, line] = (await books.invoicesOf(tenancy))[2].lines;
    expect(line).toMatchObject({ kind: 'utilities', amount: 0.45, period_end: '2026-01-31' });
    expect(line.working).toContain('Less your cap for 31 days: $50.45 − $50.00 = $0.45');

    await books.undo('bills', utilities);
    expect(await balanceOf(tenancy)).toBe(3600);
    expect(
      (await service.admin.post(`charges/${utilities.recharge[0].charge_id}/restore`)).status,
    ).toBe(409);
  });

  it('can be recharged again when their change of room is undone, and not be deleted by operations', async () => {
    const { rooms } = await books.newHome(['CMR', 'CMR']);
    const tenancy = await books.letRoom({ start_date: '2025-12-01', utility_cap: 50 }, rooms[0]);
    const moved = await books.act(tenancy, 'change-room', {
      room_id: rooms[1].id,
      move_date: '2026-01-01',
    });
    const parking = await charge(moved, 80, 'monthly');
    const utilities = await recharge(moved);

    const operations = await service.signInAs('operations');
    expect((await operations.delete(`charges/${utilities.recharge[0].charge_id}`)).status).toBe(
      403,
    );

    const { warnings } = await books.act(moved, 'undo', { step: 'room_change' });
    expect(warnings).toContainEqual(
      expect.stringContaining(`${parking.charge_number}, $80.00 a month, is no longer billed`),
    );
    const again = await service.admin.create(`bills/${utilities.id}/recharge`, {});
    expect(again.recharge).toMatchObject([{ tenancy_id: tenancy.id, charged: 0.45 }]);
  });

  it('get their own invoice when no rent is left to bill', async () => {
    const leaving = await books.letRoom({ utility_cap: 50, end_date: '2026-01-31' });
    const rolling = await books.letRoom({ utility_cap: 50, end_date: null, rolling: true });

    for (const tenancy of [leaving, rolling]) {
      await bill(tenancy, '2026-01');
      await recharge(tenancy);
    }
    await books.act(rolling, 'end', { move_out_date: '2026-01-31' });
    expect([await linesOf(leaving), await linesOf(rolling)]).toEqual([
      [[1200], [0.45]],
      [[1200], [0.45]],
    ]);
  });
});

it('counts a change to a closed month in the first open one', async () => {
  const tenancy = await books.letRoom({ end_date: '2026-03-31' });
  const parking = await charge(tenancy, 80, 'monthly');
  await bill(tenancy, '2026-03');
  await service.admin.create('months/2026-03/close', {});
  const march = await books.accountsOf(tenancy.property, '2026-03');

  await changeRent(tenancy, '2026-03-01', 1300);
  await service.admin.remove(`charges/${parking.id}`);
  await charge(tenancy, -25, 'once', { start_date: '2026-03-01' });

  expect(await books.accountsOf(tenancy.property, '2026-03')).toEqual(march);
  expect(await books.accountsOf(tenancy.property, '2026-04')).toEqual({
    receivable: -165,
    rent_income: -75,
    other_income: 240,
  });
  expect((await service.verify()).differences).toEqual([]);
});
