import { jest } from '@jest/globals';
import { sql } from 'kysely';
import { bankOf } from '../../../../test/bank.js';
import { booksOf, column } from '../../../../test/books.js';
import { moneyOfMonth } from '../../../../test/closed-months.js';
import { named } from '../../../../test/examples.js';
import { importFile } from '../../../../test/imports.js';
import { useService } from '../../../../test/service.js';

/* Each test prepares March, closes it, and changes it. Afterwards March must be as it was closed. */

const service = useService();
const books = booksOf(service);
const bank = bankOf(service);
jest.setTimeout(60_000);

const WARNING =
  'The books are closed through March 2026, so changes up to then count in April 2026';
const MARCH = { start_date: '2026-03-01', end_date: '2026-03-31' };
const HELD = { security_deposit: 1200, deposit_paid_date: '2026-03-01' };
const reason = 'A reason';

const create = (path, body?) => service.admin.create(path, body);
const read = (path) => service.admin.read(path);
const correct = (tenancy, terms) => service.admin.correct(`tenancies/${tenancy.id}`, terms);
const receive = (tenancy, amount) => books.receive(tenancy, amount, { date: '2026-03-05' });
const inMonth = ({ property_id }, month) => books.accountsOf({ id: property_id }, month);
const inApril = (record) => inMonth(record, '2026-04');
const rowsOf = async (report, month, { id }) =>
  (await read(`reports/${report}?month=${month}`)).filter((row) => row.tenancy_id === id);

let closedMarch;

async function closeMarch() {
  await create('months/2026-03/close');
  closedMarch = await moneyOfMonth(service, '2026-03');
}

async function reopenMarch() {
  const now = await moneyOfMonth(service, '2026-03');
  await create('months/2026-03/reopen', { reason });
  const kept = closedMarch;
  closedMarch = undefined;
  expect(now).toEqual(kept);
}

afterEach(() => closedMarch && reopenMarch());

/** A tenancy for March at 1,200, with its invoice. */
async function billed(terms = {}, room?) {
  const tenancy = await books.letRoom({ ...MARCH, ...terms }, room);
  const run = await books.run('2026-03');
  return { tenancy, run, invoice: (await books.invoicesOf(tenancy))[0] };
}

it('voids a run in April', async () => {
  const { tenancy, run } = await billed();
  await closeMarch();

  expect((await create(`rent-runs/${run.id}/void/preview`)).warnings).toEqual([WARNING]);
  expect((await books.undo('rent-runs', run)).warnings).toEqual([WARNING]);
  expect(await inApril(tenancy)).toEqual({ receivable: -1200, rent_income: 1200 });
  expect(await rowsOf('billed', '2026-04', tenancy)).toMatchObject([{ billed: -1200 }]);

  await books.run('2026-03');
  expect(await inApril(tenancy)).toEqual({});
});

it('counts a credit note in April, where it stays when March is reopened', async () => {
  const { tenancy, invoice } = await billed();
  await closeMarch();
  const beforeCredit = new Date().toISOString();

  expect(await create(`invoices/${invoice.id}/credit`, { amount: 100, reason })).toMatchObject({
    month: '2026-03',
    outstanding: 1100,
    warnings: [WARNING],
    late_entries: [{ belongs_to: '2026-03', counts_in: '2026-04' }],
  });
  expect(await inApril(tenancy)).toEqual({ receivable: -100, rent_income: 100 });
  expect(await rowsOf('billed', '2026-04', tenancy)).toMatchObject([
    { invoiced: 0, credited: -100, billed: -100 },
  ]);
  expect(await read(`invoices/${invoice.id}?as_of=${beforeCredit}`)).toMatchObject({
    outstanding: 1200,
    late_entries: [],
  });
  expect(column(await read(`invoices/${invoice.id}/history`), 'summary')).toEqual([
    'Invoice issued',
    'Invoice credited',
    'Posted in an open month',
  ]);

  await reopenMarch();
  const second = await create(`invoices/${invoice.id}/credit`, { amount: 30, reason });
  expect(second.warnings).toBeUndefined();
  expect(await inMonth(tenancy, '2026-03')).toEqual({ receivable: 1170, rent_income: -1170 });
  expect(await inApril(tenancy)).toEqual({ receivable: -100, rent_income: 100 });
});

it('counts a late receipt, invoice, bill and payment in April, under their own dates', async () => {
  const { tenancy } = await billed();
  await closeMarch();
  const [{ property_id }, date] = [tenancy, '2026-03-20'];

  const lines = [{ description: 'Keys', amount: 60 }];
  const invoice = await create('invoices', { tenancy_id: tenancy.id, date, lines });
  const receipt = await books.receive(tenancy, 500, { date });
  const bill = await create('bills', { property_id, category: 'repair', date, amount: 90 });
  const payment = await create('payments', { bill_id: bill.id, date, amount: 90 });

  for (const record of [invoice, receipt, bill, payment]) {
    expect(record).toMatchObject({ date, warnings: [WARNING] });
  }
  expect(await inApril(tenancy)).toEqual({
    bank: 410,
    receivable: -440,
    other_income: -60,
    repair_cost: 90,
  });
  for (const [resource, { id, month }] of Object.entries({ invoices: invoice, bills: bill })) {
    const idsIn = async (wanted) =>
      column(await service.admin.list(resource, { filter: { id, month: wanted } }), 'id');
    const view =
      await sql`select month from ${sql.table(`reporting.${resource}`)} where id = ${id}`.execute(
        service.db,
      );

    expect([month, view.rows[0].month]).toEqual(['2026-04', '2026-04']);
    expect([await idsIn('2026-03'), await idsIn('2026-04')]).toEqual([[], [id]]);
  }
});

it('bills the rent of a tenancy that was entered late once, in April', async () => {
  await closeMarch();
  const tenancy = await books.letRoom(MARCH);

  const said = { count: 1, late_count: 1, warnings: [WARNING] };
  expect(await create('rent-runs', { month: '2026-03', dry_run: true })).toMatchObject(said);
  expect(await books.run('2026-03')).toMatchObject(said);
  expect(await books.run('2026-03')).toMatchObject({ count: 0 });
  expect(await rowsOf('rent-roll', '2026-04', tenancy)).toMatchObject([{ rent_billed: 1200 }]);
});

it('moves and voids a receipt, and shows the tenant only what changed their balance', async () => {
  const { tenancy } = await billed();
  const receipt = await receive(tenancy, 1300);
  await closeMarch();

  const lines = [{ description: 'Keys', amount: 60 }];
  const keys = await create('invoices', { tenancy_id: tenancy.id, date: '2026-04-02', lines });
  expect([keys.status, keys.warnings]).toEqual(['paid', undefined]);
  expect(await read(`receipts/${receipt.id}`)).toMatchObject({
    allocations: [{ amount: 1200 }, { id: keys.id, amount: 60 }],
    unallocated: 40,
    late_entries: [],
  });
  for (const path of ['statement', 'account-statement']) {
    expect(column(await read(`tenancies/${tenancy.id}/${path}`), 'amount')).toEqual([
      1200, -1300, 60,
    ]);
  }
  expect(await rowsOf('collected', '2026-04', tenancy)).toEqual([]);

  expect(await books.undo('receipts', receipt)).toMatchObject({
    allocations: [],
    warnings: [WARNING],
  });
  expect(await rowsOf('collected', '2026-04', tenancy)).toMatchObject([{ collected: -1300 }]);
});

it('reduces and voids a write-off, after which the invoice can be paid', async () => {
  const { tenancy, invoice } = await billed();
  await books.act(tenancy, 'write-off', { reason, date: '2026-03-31' });
  await closeMarch();

  await correct(tenancy, { monthly_rent: 1000 });
  expect(await inApril(tenancy)).toEqual({ rent_income: 200, bad_debt: -200 });

  const [writeOff] = await service.admin.list('adjustments', {
    filter: { tenancy_id: tenancy.id },
  });
  await books.undo('adjustments', writeOff);
  expect(await inApril(tenancy)).toEqual({ rent_income: 200, bad_debt: -1200, receivable: 1000 });

  await receive(tenancy, 1000);
  expect((await read(`invoices/${invoice.id}`)).status).toBe('paid');
});

it('settles a deposit late, and voids the settlement', async () => {
  const { tenancy } = await billed(HELD);
  await receive(tenancy, 1200);
  await closeMarch();

  const deductions = [{ description: 'Cleaning', amount: 80 }];
  const settlement = await books.act(tenancy, 'settle', { date: '2026-03-31', deductions });
  expect(await inApril(tenancy)).toEqual({ deposits: 1200, deduction_income: -80, payable: -1120 });
  expect((await read(`bills/${settlement.bill_id}`)).month).toBe('2026-04');

  await books.undo('settlements', settlement);
  expect(await inApril(tenancy)).toEqual({});
});

it('shows the terms of each closing, whatever is corrected, reverted or cancelled', async () => {
  const { tenancy } = await billed({ ...HELD, end_date: '2026-04-30' });
  const rentIn = async (month) => (await rowsOf('rent-roll', month, tenancy))[0]?.monthly_rent;
  await closeMarch();

  expect((await correct(tenancy, { monthly_rent: 1300 })).warnings).toContain(WARNING);
  const edit = (await read(`tenancies/${tenancy.id}/history`)).findLast((one) => one.revertible);
  const revert = `tenancies/${tenancy.id}/history/${edit.id}/revert`;
  expect(await create(`${revert}/preview`)).toMatchObject({
    warnings: [WARNING],
    movements: [{ month: '2026-04', amount: -100 }],
  });
  await create(revert);
  await correct(tenancy, { monthly_rent: 1400, start_date: '2026-03-16' });
  await books.act(tenancy, 'change-deposit', { security_deposit: 1500, reason });

  await create('months/2026-04/close');
  await correct(tenancy, { monthly_rent: 1500 });
  expect([await rentIn('2026-03'), await rentIn('2026-04')]).toEqual([1200, 1400]);

  await create('months/2026-04/reopen', { reason });
  expect(await rentIn('2026-04')).toBe(1500);
  await create('months/2026-04/close');
  await books.act(tenancy, 'cancel', { reason });
  await books.act(tenancy, 'undo', { step: 'cancellation' });
  await correct(tenancy, { monthly_rent: 1600 });
  expect([await rentIn('2026-03'), await rentIn('2026-04')]).toEqual([1200, 1500]);
});

it('leaves the deposit where it was when a change of room is entered late', async () => {
  const { rooms } = await books.newHome(['CMR', 'CMR']);
  const { tenancy } = await billed(HELD, rooms[0]);
  await closeMarch();

  const move = { room_id: rooms[1].id, move_date: '2026-03-16' };
  const moved = await books.act(tenancy, 'change-room', move);

  expect(await rowsOf('deposits-held', '2026-03', tenancy)).toMatchObject([{ deposit_held: 1200 }]);
  expect(await rowsOf('deposits-held', '2026-04', moved)).toMatchObject([{ deposit_held: 1200 }]);
});

it('deletes and restores a tenancy whose deposit is held', async () => {
  const tenancy = await books.letRoom({ ...MARCH, ...HELD, bill_from: '2026-04-01' });
  await closeMarch();

  await service.admin.remove(`tenancies/${tenancy.id}`);
  expect(await inApril(tenancy)).toEqual({ deposits: 1200, opening_equity: -1200 });
  expect(await moneyOfMonth(service, '2026-03')).toEqual(closedMarch);

  await books.act(tenancy, 'restore');
  expect(await inApril(tenancy)).toEqual({});
  expect((await books.reread(tenancy)).deposit_held).toBe(1200);
});

it('lists the deposit that a deleted tenancy has left in a reopened month', async () => {
  const tenancy = await books.letRoom({ ...MARCH, ...HELD, bill_from: '2026-04-01' });
  await closeMarch();
  await service.admin.remove(`tenancies/${tenancy.id}`);
  await reopenMarch();

  const inMarch = (report) => rowsOf(report, '2026-03', tenancy);
  expect(await inMonth(tenancy, '2026-03')).toMatchObject({ deposits: -1200 });
  expect(await inMarch('deposits-held')).toMatchObject([{ deposit_held: 1200 }]);
  expect(await inMarch('rent-roll')).toEqual([]);

  await closeMarch();
  await books.act(tenancy, 'restore');
});

it("voids the cost of a repair, and the set-off of the landlord's share", async () => {
  const lease = { ...MARCH, bill_from: '2026-03-01' };
  const { property } = await books.newHome(['CMR'], lease);
  await books.run('2026-03');
  const order = await create('maintenance', { title: 'Heater', property_id: property.id });
  const cost = { date: '2026-03-10', amount: 500, landlord_share: 300 };
  await create(`maintenance/${order.id}/cost`, cost);
  await closeMarch();

  await create(`maintenance/${order.id}/void-cost`, { reason });
  expect(await inApril(order)).toEqual({ repair_cost: -200, payable: 200 });

  await create(`maintenance/${order.id}/cost`, { ...cost, landlord_share: 100 });
  expect(await inApril(order)).toEqual({ repair_cost: 200, payable: -200 });
  const filter = { property_id: property.id, category: 'rent' };
  expect(await service.admin.list('bills', { filter })).toMatchObject([
    { outstanding: 4100, set_offs: [{ amount: 100 }] },
  ]);
});

it('matches, returns and unmatches bank lines', async () => {
  const { tenancy } = await billed();
  await closeMarch();

  const text = `RENT ${tenancy.payment_reference}`;
  const paid = await bank.imported([['2026-03-05', text, 1200]]);
  expect(paid.warnings).toEqual([WARNING]);
  expect(await inApril(tenancy)).toEqual({ bank: 1200, receivable: -1200 });

  const [returned] = (await bank.imported([['2026-03-09', `RETURNED ${text}`, -1200]])).lines;
  expect((await bank.accept(returned)).warnings).toContain(WARNING);
  expect(await inApril(tenancy)).toEqual({});

  await bank.act(returned, 'unmatch');
  expect(await inApril(tenancy)).toEqual({ bank: 1200, receivable: -1200 });
  await bank.act(paid.lines[0], 'unmatch');
  expect(await inApril(tenancy)).toEqual({});
});

it('warns once, in the check and in the import, of deposits that were paid in March', async () => {
  const { property, rooms } = await books.newHome(['CMR', 'CMR']);
  await closeMarch();
  const file = [
    'Property code,Room number,Tenant,Start date,End date,Monthly rent,Bill from,Security deposit,Deposit paid date',
    ...rooms.map(
      ({ room_number }) =>
        `${property.property_code},${room_number},Lim ${room_number},2026-03-01,2026-03-31,900,2026-04-01,900,2026-03-01`,
    ),
  ];

  for (const target of ['tenancies?dry_run=true', 'tenancies']) {
    const { body } = await importFile(service.admin, target, file);
    expect(body.warnings.filter((one) => one.includes('closed'))).toEqual([
      `Rows 2, 3: ${WARNING}`,
    ]);
  }
  expect(await books.accountsOf(property, '2026-04')).toEqual({
    deposits: -1800,
    opening_equity: 1800,
  });
});

it("erases a person's name from the entries that are stored", async () => {
  const { tenancy, invoice } = await billed({ tenants: [named('Aoife', 'Brennan')] });
  await create(`invoices/${invoice.id}/credit`, {
    amount: 200,
    reason: 'Agreed with Aoife Brennan',
  });
  await closeMarch();
  await books.undo('invoices', invoice);
  await correct(tenancy, { bill_from: '2026-04-01' });
  const beforeErasure = new Date().toISOString();

  await create(`tenants/${invoice.tenant.id}/erase`);

  const journal = JSON.stringify(await read('reports/journal?month=2026-03'));
  const past = JSON.stringify(await read(`invoices/${invoice.id}?as_of=${beforeErasure}`));
  expect(journal).toContain('Credit note: Agreed with [erased]');
  expect(journal + past).not.toMatch(/Aoife|Brennan/);
});

it('fits a late run in its commits, though each invoice is paid by a receipt of its own', async () => {
  const months = { start_date: '2021-04-01', end_date: '2026-03-31', monthly_rent: 100 };
  const tenancies = [await books.letRoom(months), await books.letRoom(months)];
  await create('months/2026-03/close');
  await Promise.all(
    tenancies.flatMap((one) => Array.from({ length: 50 }, () => receive(one, 100))),
  );
  closedMarch = await moneyOfMonth(service, '2026-03');

  expect(await books.run('2026-03')).toMatchObject({ count: 120, late_count: 120 });
  expect((await books.reread(tenancies[0])).balance).toBe(1000);
});

it('replays all of it to the same tables', async () => {
  expect((await service.verify()).differences).toEqual([]);
});
