import { sql } from 'kysely';
import { dayInSingapore } from '#common/calendar';
import { monthOf, shiftMonth } from '#common/months';
import { booksOf, column } from '../../../../test/books.js';
import { termsFor } from '../../../../test/examples.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const books = booksOf(service);

const create = (path, body?) => service.admin.create(path, body);
const reread = (bill) => service.admin.read(`bills/${bill.id}`);
const enterBill = (property, amount, more = {}) =>
  create('bills', {
    property_id: property.id,
    category: 'repair',
    date: '2026-03-10',
    amount,
    ...more,
  });
const paymentOf = (bill, amount) => ({ bill_id: bill.id, date: '2026-03-12', amount });
const pay = (bill, amount) => create('payments', paymentOf(bill, amount));

async function refusalOf(path, body?) {
  const response = await service.admin.post(path, body);
  return [response.status, response.body.message];
}

describe('a bill', () => {
  it('is paid in parts, and never beyond what is outstanding', async () => {
    const { property } = await books.newHome();
    const bill = await enterBill(property, 300.3);

    await pay(bill, 100.1);
    await create(`bills/${bill.id}/credit`, { amount: 50, reason: 'A discount' });
    const refusal = [409, 'Only $150.20 is outstanding on this bill'];
    expect(await refusalOf('payments', paymentOf(bill, 150.21))).toEqual(refusal);
    expect(await refusalOf(`bills/${bill.id}/credit`, { amount: 151, reason: 'More' })).toEqual(
      refusal,
    );

    await pay(bill, 150.2);
    expect(await reread(bill)).toMatchObject({
      status: 'paid',
      outstanding: 0,
      payments: [{ amount: 100.1 }, { amount: 150.2 }],
    });
    expect(await books.accountsOf(property)).toEqual({ repair_cost: 250.3, bank: -250.3 });
  });

  it("is found by its payee's name or firm", async () => {
    const vendor = { contact_first_name: 'Zulaikha', company_name: 'Quenchwell Water' };
    const { id: payee_id } = await create('vendors', vendor);
    const bill = await enterBill((await books.newHome()).property, 90, { payee_id });

    for (const q of ['zulaikha', 'quenchwell']) {
      expect(column(await service.admin.list('bills', { filter: { q } }), 'id')).toEqual([bill.id]);
    }
  });

  it('has the status credited, not paid, when it is credited in full', async () => {
    const bill = await enterBill((await books.newHome()).property, 90);

    const credited = await create(`bills/${bill.id}/credit`, { amount: 90, reason: 'Warranty' });
    expect(credited).toMatchObject({ status: 'credited', outstanding: 0 });
  });

  it('is voided only after its payments, and leaves nothing in the books', async () => {
    const { property } = await books.newHome();
    const bill = await enterBill(property, 90);
    const payment = await pay(bill, 90);

    expect(await refusalOf(`bills/${bill.id}/void`, { reason: 'A mistake' })).toEqual([
      409,
      `${bill.bill_number} has a payment. Void ${payment.payment_number} first`,
    ]);

    await books.undo('payments', payment);
    expect(await reread(bill)).toMatchObject({ status: 'overdue', outstanding: 90, payments: [] });

    expect(await books.undo('bills', bill)).toMatchObject({ status: 'void', outstanding: 0 });
    expect((await service.admin.post('payments', paymentOf(bill, 1))).status).toBe(409);
    expect(await books.accountsOf(property)).toEqual({});
  });
});

describe('utilities from 15 February to 14 March', () => {
  const PERIOD = { category: 'utilities', period_start: '2026-02-15', period_end: '2026-03-14' };
  const recharge = async (bill) => (await create(`bills/${bill.id}/recharge`)).recharge;

  it('are charged above the cap of each month, in full, or not at all', async () => {
    const { property, rooms } = await books.newHome(['MBR', 'CMR', 'CMR']);
    await books.letRoom({ utility_cap: 62 }, rooms[0]);
    await books.letRoom({ utilities_included: 'No', start_date: '2026-03-01' }, rooms[1]);
    const included = await books.letRoom({ utilities_included: 'Yes' }, rooms[2]);

    const shares = await recharge(
      await enterBill(property, 350, { ...PERIOD, date: '2026-04-02' }),
    );

    expect(column(shares, 'days')).toEqual([28, 14, 28]);
    expect(column(shares, 'share')).toEqual([140, 70, 140]);
    // 62 × 14 ÷ 28 for February, and 62 × 14 ÷ 31 for March.
    expect(column(shares, 'cap')).toEqual([31 + 28, null, null]);
    expect(column(shares, 'charged')).toEqual([81, 70, 0]);
    expect(await books.invoicesOf(included)).toEqual([]);
    expect(await books.accountsOf(property, '2026-03')).toMatchObject({
      utilities_cost: 350,
      utilities_income: -151,
    });
  });

  it('can be recharged again once the invoices are void, and voiding the bill voids its invoices', async () => {
    const { property, room } = await books.newHome();
    const tenancy = await books.letRoom({ utilities_included: 'No' }, room);
    const bill = await enterBill(property, 80, PERIOD);

    const [first] = await recharge(bill);
    await books.undo('invoices', { id: first.invoice_id });
    await recharge(bill);
    await books.receive(tenancy, 80);
    await books.undo('bills', bill);

    expect(column(await books.invoicesOf(tenancy), 'status')).toEqual(['void', 'void']);
    expect(await books.accountsOf(property)).toEqual({ bank: 80, receivable: -80 });
  });
});

describe('a commission', () => {
  const ACCOUNT_NUMBER = '0012345678';

  async function newCommission() {
    const tenancy = await books.letRoom();
    const agent = await create('agents', {
      contact_first_name: 'Ravi',
      banking_account_number: ACCOUNT_NUMBER,
    });
    const parties = { tenancy_id: tenancy.id, agent_id: agent.id };
    const { id } = await create('commissions', { ...parties, date: '2026-01-05', amount: 600 });
    return { path: `commissions/${id}`, property: tenancy.property, agent };
  }

  it('is a cost once approved, and cannot be changed until its bill is voided', async () => {
    const { path, property, agent } = await newCommission();
    await service.admin.correct(path, { amount: 650 });
    expect(await books.accountsOf(property)).toEqual({});

    const bill = await reread({ id: (await create(`${path}/approve`)).bill_id });
    expect(bill).toMatchObject({ category: 'commission', payee_id: agent.id, outstanding: 650 });
    expect(await books.accountsOf(property)).toEqual({ commission_cost: 650, payable: -650 });
    expect((await service.admin.post(`${path}/approve`)).status).toBe(409);
    expect((await service.admin.put(path, { amount: 1 })).status).toBe(409);
    expect((await service.admin.delete(path)).status).toBe(409);

    const payment = await pay(bill, 650);
    expect((await service.admin.read(path)).status).toBe('paid');

    await books.undo('payments', payment);
    await books.undo('bills', bill);
    expect(await service.admin.read(path)).toMatchObject({ status: 'pending', bill_id: null });
    await service.admin.remove(path);
  });

  it('is credited, not paid, once its whole bill has been credited', async () => {
    const agent = await service.admin.create('agents', { contact_first_name: 'Kumar' });
    const { id } = await service.admin.create('commissions', {
      tenancy_id: (await books.letRoom()).id,
      agent_id: agent.id,
      date: '2026-01-02',
      amount: 600,
    });
    const { bill_id } = await service.admin.create(`commissions/${id}/approve`);
    const credit = (amount) =>
      service.admin.create(`bills/${bill_id}/credit`, { amount, reason: 'Waived' });

    await credit(100);
    expect((await service.admin.read(`commissions/${id}`)).status).toBe('approved');

    await credit(500);
    const filter = { status: 'credited' };
    expect(await service.admin.list('commissions', { filter })).toMatchObject([{ id, ...filter }]);
    expect(
      (await sql`select status from reporting.commissions where id = ${id}`.execute(service.db))
        .rows,
    ).toEqual([filter]);
  });

  it("shows its agent's bank number to staff, and nowhere to a viewer", async () => {
    const { path } = await newCommission();
    const { bill_id } = await create(`${path}/approve`);
    const payment = await pay({ id: bill_id }, 100);
    const viewer = await service.signInAs('viewer');

    const records = [path, `bills/${bill_id}`, `payments/${payment.id}`];
    for (const route of [...records, 'commissions', 'bills', 'payments']) {
      expect(JSON.stringify(await service.admin.read(route))).toContain(ACCOUNT_NUMBER);
      expect(JSON.stringify(await viewer.read(route))).not.toContain(ACCOUNT_NUMBER);
    }
  });
});

describe("a property's money", () => {
  it('is what is owed and held, and the margin of each recent month', async () => {
    const today = dayInSingapore();
    const months = [0, 1, 2, 3, 4, 5].map((ago) => shiftMonth(monthOf(today), -ago));
    const { property, rooms } = await books.newHome(['MBR', 'CMR']);
    const terms = { ...termsFor(-90, 90), security_deposit: 900, deposit_paid_date: today };
    const behind = await books.letRoom(terms, rooms[0]);
    await books.receive(await books.letRoom(terms, rooms[1]), 40);

    const lines = [{ description: 'A new key', amount: 25.1 }];
    await create('invoices', { tenancy_id: behind.id, date: today, lines });
    await pay(await enterBill(property, 90, { date: today }), 30);
    await enterBill(property, 12, { date: `${months[1]}-01` });
    await books.undo('bills', await enterBill(property, 500, { date: today }));

    expect(await service.admin.read(`properties/${property.id}/money`)).toEqual({
      owed_by_tenants: 25.1,
      deposits_held: 1800,
      owed_to_others: 72,
      landlord_share_waiting: 0,
      months: [
        { month: months[0], income: 25.1, costs: 90, margin: -64.9 },
        { month: months[1], income: 0, costs: 12, margin: -12 },
        ...months.slice(2).map((month) => ({ month, income: 0, costs: 0, margin: 0 })),
      ],
    });
  });
});
