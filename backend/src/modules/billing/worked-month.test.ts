import { booksOf, column } from '../../../test/books.js';
import { useService } from '../../../test/service.js';

const service = useService();
const books = booksOf(service);

let property;
let [a, b, c, d] = [];

beforeAll(async () => {
  const home = await books.newHome(['MBR', 'CMR', 'CMR', 'CMR'], { bill_from: '2026-03-01' });
  const livingThere = (monthly_rent) => ({
    monthly_rent,
    utility_cap: 50,
    bill_from: '2026-03-01',
    security_deposit: monthly_rent,
    deposit_paid_date: '2025-12-20',
  });

  property = home.property;
  a = await books.letRoom(livingThere(1600), home.rooms[0]);
  b = await books.letRoom(livingThere(1200), home.rooms[1]);
  c = await books.letRoom(livingThere(1200), home.rooms[2]);
  d = await books.letRoom(
    { start_date: '2026-03-15', utility_cap: 50, security_deposit: 1200 },
    home.rooms[3],
  );
});

const enterBill = (category, amount, more = {}) =>
  service.admin.create('bills', {
    property_id: property.id,
    category,
    date: '2026-03-31',
    amount,
    ...more,
  });

describe('a month in one flat', () => {
  it('holds the deposits that were paid before', () => {
    expect(column([a, b, c, d], 'deposit_held')).toEqual([1600, 1200, 1200, 0]);
  });

  it('previews the run, and then issues exactly what the preview showed', async () => {
    const before = await service.eventCount();
    const preview = await service.admin.create('rent-runs', { month: '2026-03', dry_run: true });
    expect(await service.eventCount()).toBe(before);

    const totals = { count: 4, total: 5858.06, bill_count: 1, bill_total: 4200 };
    expect(preview).toMatchObject(totals);
    expect(await books.run('2026-03')).toMatchObject(totals);

    const [invoice] = await books.invoicesOf(d);
    expect(invoice).toMatchObject({
      invoice_number: 'INV-000004',
      month: '2026-03',
      due_date: '2026-03-15',
      total: 1858.06,
      outstanding: 1858.06,
    });
    expect(column(invoice.lines, 'amount')).toEqual([658.06, 1200]);
    expect(await books.accountsOf(property, '2026-03')).toMatchObject({ rent_income: -4658.06 });
  });

  it('recharges the utilities above each cap, once', async () => {
    const period = { period_start: '2026-03-01', period_end: '2026-03-31', date: '2026-04-06' };
    const bill = await enterBill('utilities', 440, period);

    const preview = await service.admin.read(`bills/${bill.id}/recharge-preview`);
    const { recharge } = await service.admin.create(`bills/${bill.id}/recharge`);

    expect(column(recharge, 'days')).toEqual([31, 31, 31, 17]);
    expect(column(recharge, 'share')).toEqual([124, 124, 124, 68]);
    expect(column(recharge, 'cap')).toEqual([50, 50, 50, 27.42]);
    expect(column(recharge, 'charged')).toEqual([74, 74, 74, 40.58]);
    expect(column(preview, 'charged')).toEqual([74, 74, 74, 40.58]);
    expect((await books.invoicesOf(d))[1].lines[0].working).toEqual([
      "The home's bill: $440.00, for 110 occupant-days",
      'Yours: 1 occupant × 17 days = 17',
      'Your share: $440.00 × 17 ÷ 110 = $68.00',
      'Less your cap for 17 days: $68.00 − $27.42 = $40.58',
    ]);
    expect((await service.admin.post(`bills/${bill.id}/recharge`)).status).toBe(409);
  });

  it('takes two part payments', async () => {
    await books.receive(b, 700, { date: '2026-03-02' });
    await books.receive(b, 500, { date: '2026-03-09' });

    expect((await books.reread(b)).balance).toBe(74);
    expect(column(await books.invoicesOf(b), 'status')).toEqual(['paid', 'overdue']);
  });

  it('makes a loss of 409.36', async () => {
    const agent = await service.admin.create('agents', { contact_first_name: 'Ravi' });
    const commission = await service.admin.create('commissions', {
      tenancy_id: d.id,
      agent_id: agent.id,
      date: '2026-03-15',
      amount: 600,
    });
    await service.admin.create(`commissions/${commission.id}/approve`);
    await enterBill('repair', 90);

    expect(await books.accountsOf(property, '2026-03')).toMatchObject({
      rent_income: -4658.06,
      utilities_income: -262.58,
      rent_cost: 4200,
      utilities_cost: 440,
      repair_cost: 90,
      commission_cost: 600,
    });
  });

  it('refunds 646.00 to the tenant who leaves on 10 April', async () => {
    await books.receive(c, 1200, { date: '2026-03-01' });
    await books.run('2026-04');

    const ended = await books.act(c, 'end', { move_out_date: '2026-04-10' });
    expect(ended).toMatchObject({
      balance: 474,
      warnings: ['$800.00 was credited for April 2026'],
    });

    const request = { date: '2026-04-12', deductions: [{ description: 'Cleaning', amount: 80 }] };
    const preview = await books.act(c, 'settlement-preview', request);
    const settlement = await books.act(c, 'settle', request);

    expect(preview).toMatchObject({ deposit_held: 1200, balance: 474, refund: 646, still_owed: 0 });
    expect(settlement).toMatchObject(preview);
    expect(await books.reread(c)).toMatchObject({
      balance: 0,
      deposit_held: 0,
      deposit_refund_amount: 646,
      deposit_refund_status: 'Refund due',
    });

    const payment = { bill_id: settlement.bill_id, date: '2026-04-20', amount: 646 };
    await service.admin.create('payments', payment);
    expect(await books.reread(c)).toMatchObject({
      deposit_refund_date: '2026-04-20',
      deposit_refund_status: 'Refunded',
    });
  });

  it('shows each entry on the statement, and lists the tenancies in arrears', async () => {
    const statement = await service.admin.read(`tenancies/${b.id}/statement`);
    const arrears = await service.admin.list('arrears', { sort: ['overdue', 'DESC'] });

    expect(column(statement, 'amount')).toEqual([1200, -700, -500, 1200, 74]);
    expect(column(statement, 'balance')).toEqual([1200, 500, 0, 1200, 1274]);
    expect(arrears.map((row) => [row.id, row.overdue])).toEqual([
      [a.id, 3274],
      [d.id, 3098.64],
      [b.id, 1274],
    ]);
  });

  it('describes the month in the activity feed, and notifies of overdue rent', async () => {
    const activities = await service.admin.read('activity');
    const { items } = await service.admin.read('notifications');
    const sentences = activities.map(({ sentence }) => column(sentence, 'text').join(''));

    expect(sentences.slice(0, 4).map((sentence) => sentence.replace(/^\w+ |, .*/g, ''))).toEqual([
      'recorded payment PAY-000001 for BILL-000006',
      'made settlement SET-0001 for T-0003',
      `ended tenancy T-0003 for ${c.room.room_number}`,
      'finished rent run April 2026',
    ]);
    expect(items.filter((item) => item.kind === 'rent_overdue')).toMatchObject([
      { record: { id: a.id }, message: 'Payment has been overdue since 01 Mar 2026' },
      { record: { id: d.id } },
      { record: { id: b.id } },
    ]);
  });

  it('serves every record type in its list, in its history and with as_of', async () => {
    const resources = ['rent-runs', 'invoices', 'receipts', 'adjustments', 'settlements'];

    for (const resource of [...resources, 'bills', 'payments', 'commissions', 'tenancies']) {
      const [record] = await service.admin.list(resource);
      const path = `${resource}/${record.id}`;

      expect(await service.admin.read(`${path}?as_of=${new Date().toISOString()}`)).toEqual(record);
      expect((await service.admin.read(`${path}/history`))[0].changes).not.toEqual([]);
    }
    expect((await service.verify()).differences).toEqual([]);
  });
});
