import { sql } from 'kysely';
import { booksOf, column } from '../../../../test/books.js';
import { inDays } from '../../../../test/examples.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const books = booksOf(service);

const [DAY_30, DAY_90] = ['2026-01-30', '2026-03-31'];
const reason = 'A mistake';

/** A home leased for 2026 at 4,200 with a cap of 200, and a tenancy with a cap of 100. */
async function newHome(lease = {}, terms = {}) {
  const { admin } = service;
  const { property, rooms } = await books.newHome(['CMR', 'CMR'], {
    start_date: '2026-01-01',
    end_date: '2026-12-31',
    bill_from: '2026-03-01',
    minor_repair_cap: 200,
    ...lease,
  });
  const tenancy = await books.letRoom(
    { minor_repair_cap: 100, bill_from: '2040-01-01', ...terms },
    rooms[0],
  );
  const filter = { property_id: property.id };
  const newOrder = (more = {}) =>
    admin.create('maintenance', { ...filter, title: 'Her asthma', ...more });
  const rentBills = () => admin.list('bills', { filter: { ...filter, category: 'rent' } });

  return {
    property,
    rooms,
    tenancy,
    newOrder,
    rentBills,
    lease: (await admin.list('property-leases', { filter }))[0],
    rentOwed: async () => column(await rentBills(), 'outstanding'),
    accounts: () => books.accountsOf(property),
    money: () => admin.read(`properties/${property.id}/money`),
    async cost(more = {}) {
      const body = { date: DAY_90, amount: 480, tenancy_id: tenancy.id, ...more };
      return admin.create(`maintenance/${(await newOrder()).id}/cost`, body);
    },
  };
}

const voidCost = (order) => service.admin.post(`maintenance/${order.id}/void-cost`, { reason });
const pay = (bill_id, amount) =>
  service.admin.create('payments', { bill_id, amount, date: DAY_90 });

async function expectRefusal(request, status, text) {
  const { status: actual, body } = await request;
  expect([actual, body.message]).toEqual([status, expect.stringContaining(text)]);
}

describe('the shares', () => {
  it.each([
    [480, DAY_90, 100, 280, -100],
    [480, DAY_30, 0, 280, -200],
    [80, DAY_90, 80, 0, 0],
  ])(
    'of %d on %s are %d and %d, and the margin changes by %d',
    async (amount, date, tenant_share, landlord_share, change) => {
      const home = await newHome();
      const margin = async () => {
        const rows = await service.admin.read(`reports/property-margin?month=${date.slice(0, 7)}`);
        return rows.find((row) => row.property_id === home.property.id)?.margin ?? 0;
      };
      const before = await margin();

      expect(await home.cost({ amount, date })).toMatchObject({
        cost: amount,
        tenant_share,
        landlord_share,
      });
      expect((await margin()) - before).toBe(change);
      expect((await books.reread(home.tenancy)).balance).toBe(tenant_share);
      expect((await home.accounts()).repair_cost).toBe(amount - landlord_share);
    },
  );

  it("charge the ticket's tenancy, never the room's, and keep the title out of the books", async () => {
    const { admin } = service;
    const { property, rooms, tenancy, newOrder } = await newHome();
    const body = { date: DAY_90, amount: 480 };
    const ticket = await admin.create('tickets', {
      title: 'Drip',
      property_id: property.id,
      tenancy_id: tenancy.id,
      category: 'aircon',
    });
    const [order, inRoom] = [
      await newOrder({ ticket_id: ticket.id }),
      await newOrder({ room_id: rooms[0].id }),
    ];
    const preview = ({ id }, more = {}) =>
      admin.create(`maintenance/${id}/cost/preview`, { ...body, ...more });

    expect(await preview(inRoom)).toMatchObject({ tenancy_id: null, tenant_share: 0 });
    expect(await preview(order, { tenancy_id: null })).toMatchObject({ tenant_share: 0 });
    expect(await preview(order)).toMatchObject({
      tenant_share: 100,
      landlord_share: 280,
      operator_share: 100,
      tenant_reason: expect.stringContaining('Day 90 of the stay'),
    });

    await books.receive(tenancy, 60);
    const { bill, invoice, work_order_number } = await admin.create(
      `maintenance/${order.id}/cost`,
      body,
    );
    const link = { id: order.id, work_order_number };
    expect(await admin.read(`bills/${bill.id}`)).toMatchObject({
      description: `Repair ${work_order_number}: aircon, ${rooms[0].room_number}`,
      outstanding: 480,
      work_orders: [link],
    });
    expect(await admin.read(`invoices/${invoice.id}`)).toMatchObject({
      outstanding: 40,
      work_order: link,
    });
  });

  it('count the stay, and carry the caps, through renewals and a change of room', async () => {
    const home = await newHome({}, { end_date: '2026-02-28' });
    const renewal = await books.act(home.tenancy, 'renew', {
      end_date: '2026-12-31',
      monthly_rent: 1200,
    });
    const moved = await books.act(renewal, 'change-room', {
      room_id: home.rooms[1].id,
      move_date: '2026-03-20',
    });
    expect(moved.start_date).toBe('2026-03-20');
    expect((await home.cost({ tenancy_id: moved.id })).tenant_share).toBe(100);
  });

  it('are refused on their field', async () => {
    const [home, other] = [await newHome(), await newHome()];
    await books.act(other.tenancy, 'cancel', { reason });
    const refused = async ({ newOrder }, more) => {
      const path = `maintenance/${(await newOrder()).id}/cost`;
      const { status, body } = await service.admin.post(path, {
        date: DAY_90,
        amount: 480,
        ...more,
      });
      return [status, ...Object.keys(body.errors)];
    };
    const tenancy_id = home.tenancy.id;

    expect(await refused(home, { tenancy_id, tenant_share: 481 })).toEqual([400, 'tenant_share']);
    expect(await refused(home, { tenancy_id, landlord_share: 381 })).toEqual([
      400,
      'landlord_share',
    ]);
    expect(await refused(home, { tenancy_id, landlord_share: -1 })).toEqual([
      400,
      'landlord_share',
    ]);
    expect(await refused(home, { tenant_share: 1 })).toEqual([400, 'tenant_share']);
    expect(await refused(home, { date: '2025-12-31', landlord_share: 1 })).toEqual([
      400,
      'landlord_share',
    ]);
    expect(await refused(other, { tenancy_id })).toEqual([400, 'tenancy_id']);
    expect(await refused(other, { tenancy_id: other.tenancy.id })).toEqual([400, 'tenancy_id']);
    expect(await home.accounts()).toEqual({});
  });
});

describe("the landlord's share", () => {
  it('reduces the oldest unpaid rent, spills over, and leaves the deposit and the rent cost alone', async () => {
    const home = await newHome({
      start_date: '2026-03-01',
      bill_from: null,
      security_deposit: 500,
    });
    await books.run('2026-05');
    const [march, april] = await home.rentBills();
    await pay(march.id, 4100);
    const order = await home.cost();

    expect(await home.rentOwed()).toEqual([0, 4020, 4200]);
    expect(await home.accounts()).toMatchObject({ rent_cost: 12600, repair_cost: 200 });
    expect((await home.money()).owed_to_others).toBe(500 + 4020 + 4200 + 480);
    expect((await home.rentBills())[1].set_offs).toMatchObject([
      { kind: 'landlord_share', amount: 180, id: order.bill_id, work_order: { id: order.id } },
    ]);
    const bill = await service.admin.read(`bills/${order.bill_id}`);
    expect(column(bill.landlord_share_set_offs, 'amount')).toEqual([100, 180]);

    const { rows } =
      await sql`select set_off, outstanding from reporting.bills where id = ${april.id}`.execute(
        service.db,
      );
    expect(rows).toEqual([{ set_off: 180, outstanding: 4020 }]);
    await expectRefusal(
      service.admin.post('payments', { bill_id: april.id, amount: 4200, date: DAY_90 }),
      409,
      '$4,020.00',
    );
  });

  it('waits for the next run, and again when that run is voided', async () => {
    await books.run('2026-06');
    const home = await newHome({ bill_from: '2026-06-01' });
    const order = await home.cost();
    expect(order.warnings).toContain(
      "$280.00 of the landlord's share waits for their next rent bill",
    );
    await pay(order.bill_id, 480);
    await expectRefusal(
      service.admin.delete(`property-leases/${home.lease.id}`),
      409,
      "landlord's share",
    );

    expect(
      await service.admin.create('rent-runs', { month: '2026-06', dry_run: true }),
    ).toMatchObject({
      landlord_share_total: 280,
      set_off_total: 0,
      bills: [{ amount: 4200, set_off: 280 }],
    });
    const run = await books.run('2026-06');
    expect(await home.rentOwed()).toEqual([3920]);
    expect((await home.money()).landlord_share_waiting).toBe(0);

    await books.undo('rent-runs', run);
    expect((await home.money()).landlord_share_waiting).toBe(280);
    await books.run('2026-06');
    expect(await home.rentOwed()).toEqual([0, 3920]);
  });

  it('moves on when the lease is corrected after the reduced rent was paid', async () => {
    const home = await newHome();
    await books.run('2026-04');
    await home.cost();
    await pay((await home.rentBills())[0].id, 3920);

    await service.admin.correct(`property-leases/${home.lease.id}`, { monthly_rent: 4000 });
    expect(await home.rentOwed()).toEqual([0, 3800]);
    await service.admin.correct(`property-leases/${home.lease.id}`, { monthly_rent: 3000 });
    expect(await home.rentOwed()).toEqual([0, 6000 - 3920 - 280]);
  });

  it("passes over an earlier lease's rent, and goes on to a renewal's", async () => {
    const home = await newHome({ end_date: '2026-03-31' });
    const renew = ({ id }, end_date) =>
      service.admin.create(`property-leases/${id}/renew`, { end_date, monthly_rent: 4200 });
    const april = await renew(home.lease, '2026-04-30');
    await books.run('2026-04');
    await pay((await home.rentBills())[1].id, 4100);

    await home.cost({ date: '2026-04-10' });
    expect(await home.rentOwed()).toEqual([4200, 0]);
    await renew(april, '2026-05-31');
    await books.run('2026-05');
    expect(await home.rentOwed()).toEqual([4200, 0, 4020]);
  });

  it("stays the seller's when it is entered after a sale, and leaves the buyer's lease alone", async () => {
    const { admin } = service;
    const home = await newHome({ end_date: '2026-03-31' });
    await books.run('2026-03');
    await pay((await home.rentBills())[0].id, 4200);
    await admin.correct(`properties/${home.property.id}`, {
      landlords: [{ contact_first_name: 'Buyer' }],
    });
    const terms = { end_date: '2026-04-30', monthly_rent: 4200 };
    await admin.create(`property-leases/${home.lease.id}/renew`, terms);
    await books.run('2026-04');

    await home.cost();
    expect(await home.rentOwed()).toEqual([0, 4200]);
    expect((await home.money()).landlord_share_waiting).toBe(280);
  });

  it('keeps its landlord from being deleted, also before any rent is billed', async () => {
    const home = await newHome({ bill_from: '2026-12-01' });
    const path = `landlords/${home.property.landlords[0].id}`;
    const order = await home.cost();

    await expectRefusal(service.admin.delete(path), 409, "landlord's share");
    await voidCost(order);
    await service.admin.remove(path);
  });
});

describe('a cost', () => {
  it('is entered once, also in a race, and holds its work order', async () => {
    const { admin } = service;
    const home = await newHome();
    const path = `maintenance/${(await home.newOrder()).id}`;
    const cost = () => admin.post(`${path}/cost`, { date: DAY_90, amount: 480 });

    expect(column(await Promise.all([cost(), cost()]), 'status').sort()).toEqual([200, 409]);
    expect((await home.accounts()).repair_cost).toBe(200);
    await expectRefusal(admin.delete(path), 409, 'Void its cost first');
  });

  it('is voided whole after the tenant and the landlord have settled, but not the vendor', async () => {
    const { admin } = service;
    const home = await newHome();
    await books.run('2026-03');
    const order = await home.cost();
    await admin.create(`maintenance/${order.id}/complete`);
    await books.receive(home.tenancy, 100);
    await pay((await home.rentBills())[0].id, 3920);
    const payment = await pay(order.bill_id, 480);
    const toCost = () =>
      admin.list('maintenance', { filter: { property_id: home.property.id, needs_costing: true } });
    expect(await toCost()).toEqual([]);

    await expectRefusal(voidCost(order), 409, `Void ${payment.payment_number} first`);
    await books.undo('payments', payment);
    expect((await voidCost(order)).body).toMatchObject({ cost: null, bill: null, invoice: null });

    expect(await home.rentBills()).toMatchObject([
      { outstanding: 280, status: expect.stringMatching(/open|overdue/), set_offs: [] },
    ]);
    expect(await home.accounts()).toEqual({
      rent_cost: 4200,
      payable: -280,
      bank: -3820,
      receivable: -100,
    });
    expect(column(await toCost(), 'id')).toEqual([order.id]);
    await expectRefusal(voidCost(order), 409, 'no cost to void');

    await admin.create(`maintenance/${order.id}/cost`, { date: DAY_90, amount: 300 });
    expect(await home.rentOwed()).toEqual([180]);
  });

  it('keeps its bill whole, and follows its invoice', async () => {
    const { admin } = service;
    const home = await newHome();
    const [order, second] = [await home.cost(), await home.cost()];
    const reread = ({ id }) => admin.read(`maintenance/${id}`);

    for (const step of ['void', 'credit']) {
      const request = admin.post(`bills/${order.bill_id}/${step}`, { reason, amount: 10 });
      await expectRefusal(request, 409, order.work_order_number);
    }
    await admin.create(`invoices/${order.invoice_id}/credit`, { reason, amount: 30 });
    expect((await reread(order)).tenant_share).toBe(70);
    await books.undo('invoices', order.invoice);
    expect(await reread(order)).toMatchObject({ tenant_share: 0, invoice: null });

    await books.act(home.tenancy, 'cancel', { reason });
    expect(await reread(second)).toMatchObject({ tenant_share: 0, invoice: null, cost: 480 });
    for (const one of [order, second]) expect((await voidCost(one)).status).toBe(200);
    expect(await home.accounts()).toEqual({});
  });
});

describe("a vendor's visits of a month", () => {
  it('make one bill for each property, once, until that bill is voided', async () => {
    const { admin } = service;
    const vendor = await admin.create('vendors', { contact_first_name: 'Sparkle' });
    const day = inDays(3);
    const body = { vendor_id: vendor.id, month: day.slice(0, 7) };
    const [one, other] = [await books.newHome(), await books.newHome()];

    async function visit({ property }, price, isDone = true) {
      const dates = { every: 1, unit: 'week', first_date: day, last_date: day };
      const { id } = await admin.create('services', {
        ...dates,
        title: 'Clean',
        property_id: property.id,
        vendor_id: vendor.id,
        price,
      });
      const [order] = await admin.list('maintenance', { filter: { service_id: id } });
      return isDone ? admin.create(`maintenance/${order.id}/complete`) : order;
    }
    const [first, second] = [await visit(one, 80.1), await visit(one, 40.2)];
    await visit(other, 55);
    const [open, unpriced, costed] = [
      await visit(one, 70, false),
      await visit(one, null),
      await visit(other, 60),
    ];
    await admin.create(`maintenance/${costed.id}/cost`, { date: day, amount: 60 });

    expect(await admin.create('bills/visits/preview', body)).toMatchObject({
      total: 175.3,
      warnings: [open, unpriced].map((order) => expect.stringContaining(order.work_order_number)),
    });
    await expectRefusal(
      admin.post('bills/visits', { ...body, expected_total: 100 }),
      409,
      '$175.30',
    );
    const bills = await admin.create('bills/visits', body);
    expect(column(bills, 'amount')).toEqual([120.3, 55]);
    expect((await books.accountsOf(other.property, body.month)).service_cost).toBe(115);
    await expectRefusal(admin.post('bills/visits', body), 409, 'no completed visits');
    await expectRefusal(
      admin.post(`maintenance/${first.id}/cost`, { date: day, amount: 1 }),
      409,
      'costed already',
    );

    await books.undo('bills', bills[1]);
    expect((await voidCost(first)).body.warnings).toEqual([
      expect.stringContaining(second.work_order_number),
    ]);
    expect(await books.accountsOf(one.property)).toEqual({});
    expect(column(await admin.create('bills/visits', body), 'amount')).toEqual([120.3, 55]);
  });
});

it('replays to the same tables', async () => {
  expect((await service.verify()).differences).toEqual([]);
});
