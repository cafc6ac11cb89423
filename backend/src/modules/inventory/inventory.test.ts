import { COMPANY_ID } from '#common/billing';
import { booksOf, column } from '../../../test/books.js';
import { aTenancy, inDays, termsFor } from '../../../test/examples.js';
import { textOf } from '../../../test/pdf.js';
import { useService } from '../../../test/service.js';

const service = useService();
const books = booksOf(service);

const date = '2026-03-10';
const reason = 'A mistake';
const BEDS = { description: 'Bed', kind: 'asset', quantity: 4, unit_price: 350 };

const create = (path, body?) => service.admin.create(path, body);
const reread = (resource, { id }) => service.admin.read(`${resource}/${id}`);
const listOf = (resource, filter) => service.admin.list(resource, { filter });
const arrival = (...quantities) => ({
  date,
  lines: quantities.map((quantity, index) => ({ line: index + 1, quantity })),
});

async function refusal(request) {
  const { status, body } = await request;
  return [status, body.message];
}

let supplies = 0;
const newSupply = (more = {}) =>
  create('supplies', { name: `Bulb ${++supplies}`, unit: 'piece', ...more });
const stockOf = async (supply) => (await reread('supplies', supply)).in_stock;

/** A home with a renovation whose budget is 10,000. */
async function newSite(
  types = ['CMR'],
  days = { start_date: '2026-03-01', end_date: '2026-03-20' },
) {
  const { property, rooms } = await books.newHome(types, { minor_repair_cap: 200 });
  const place = { property_id: property.id };
  const vendor = await create('vendors', { contact_first_name: 'Example Furniture' });
  const renovation = await create('renovations', {
    ...place,
    ...days,
    title: 'Fit-out',
    budget: 10000,
  });
  const draft = (lines, more = {}) => ({
    vendor_id: vendor.id,
    renovation_id: renovation.id,
    lines,
    ...more,
  });

  return {
    property,
    rooms,
    place,
    renovation,
    draft,
    async order(lines, more = {}) {
      const { id } = await create('procurements', draft(lines, more));
      return { ...(await create(`procurements/${id}/approve`)), path: `procurements/${id}` };
    },
    async budget() {
      const { spent, committed, remaining } = await reread('renovations', renovation);
      return [spent, committed, remaining];
    },
  };
}

async function workedOrder() {
  const site = await newSite();
  const bulbs = await newSupply();
  const line = {
    description: 'Bulb',
    kind: 'supply',
    supply_id: bulbs.id,
    quantity: 10,
    unit_price: 4.5,
  };
  const order = await site.order([BEDS, line]);
  const filter = { procurement_id: order.id };

  return {
    ...site,
    bulbs,
    order,
    assets: () => listOf('assets', filter),
    async receive(...quantities) {
      await create(`${order.path}/receive`, arrival(...quantities));
      return (await listOf('deliveries', filter)).at(-1);
    },
  };
}

describe('an order', () => {
  it('gives the worked figures, to the cent', async () => {
    const { order, budget, receive, assets, bulbs, property, place } = await workedOrder();
    expect(await budget()).toEqual([0, 1445, 8555]);
    expect(await reread('supplies', bulbs)).toMatchObject({ in_stock: 0, on_order: 10 });

    await receive(3, 10);
    expect(await reread('procurements', order)).toMatchObject({
      status: 'partly_received',
      committed: 350,
    });
    expect(await assets()).toMatchObject(
      Array(3).fill({ ...place, name: 'Bed', category: 'bed', cost: 350, purchase_date: date }),
    );
    expect(await reread('supplies', bulbs)).toMatchObject({ in_stock: 10, on_order: 0 });
    expect(await listOf('bills', place)).toMatchObject([
      { amount: 1095, date, payee_id: order.vendor_id },
    ]);
    expect(await books.accountsOf(property)).toEqual({ furniture: 1095, payable: -1095 });
    expect(await budget()).toEqual([1095, 350, 8555]);

    await create(`${order.path}/close`);
    expect(await budget()).toEqual([1095, 0, 8905]);
    expect((await service.admin.post(`${order.path}/receive`, arrival(1))).status).toBe(409);

    expect((await create(`${order.path}/reopen`)).status).toBe('partly_received');
    await receive(1);
    expect((await reread('procurements', order)).status).toBe('received');
    expect(await budget()).toEqual([1445, 0, 8555]);
  });

  it('warns of a delivery in an earlier month, and of a reopening that breaks the budget', async () => {
    const site = await newSite();
    const { path } = await site.order([BEDS]);
    expect((await create(`${path}/receive`, arrival(1))).warnings).toEqual([
      expect.stringMatching(/^\d\d Mar 2026 is before the order was approved/),
    ]);

    await create(`${path}/close`);
    await site.order([{ ...BEDS, quantity: 25 }]);
    expect((await create(`${path}/reopen`)).warnings).toEqual([
      `This takes ${site.renovation.renovation_number} over its budget by $150.00`,
    ]);
  });

  it('counts in the totals of its list and its renovation, unless either is cancelled', async () => {
    const site = await newSite();
    const filter = encodeURIComponent(JSON.stringify(site.place));
    const totals = (resource) => service.admin.read(`${resource}/totals?filter=${filter}`);
    await create(`${(await site.order([BEDS])).path}/receive`, arrival(1));
    await create(`${(await site.order([BEDS])).path}/cancel`);

    const shared = { count: 1, committed: 1050 };
    expect([await totals('procurements'), await totals('renovations')]).toEqual([
      { ...shared, cancelled: 1, total: 1400, received_total: 350 },
      { ...shared, cancelled: 0, budget: 10000, spent: 350, remaining: 8600 },
    ]);
    await create(`renovations/${site.renovation.id}/cancel`);
    expect(await totals('renovations')).toMatchObject({ count: 0, cancelled: 1, budget: 0 });
  });

  it('is edited only as a draft, and received only once approved', async () => {
    const { admin } = service;
    const site = await newSite();
    const draft = await create('procurements', site.draft([BEDS]));
    const path = `procurements/${draft.id}`;
    expect(draft).toMatchObject({ ...site.place, total: 1400, committed: 0 });
    expect((await admin.post(`${path}/receive`, arrival(1))).status).toBe(409);

    const edited = await admin.correct(path, {
      ...draft,
      lines: [{ ...draft.lines[0], quantity: 40, received: 9 }],
    });
    expect(edited.lines).toMatchObject([{ quantity: 40, received: 0, amount: 14000 }]);
    expect((await create(`${path}/approve`)).warnings).toEqual([
      `This takes ${site.renovation.renovation_number} over its budget by $4,000.00`,
    ]);
    const approved = await admin.read(path);
    expect((await admin.correct(path, approved)).version).toBe(approved.version);
    expect((await admin.put(path, { lines: [BEDS] })).status).toBe(409);
    expect((await admin.delete(path)).status).toBe(409);

    await create(`${path}/revise`);
    expect(await site.budget()).toEqual([0, 0, 10000]);
  });

  it('refuses lines that cannot be received, each on its field', async () => {
    const [site, other] = [await newSite(['CMR', 'CMR', 'CMR']), await newSite()];
    const errorsOf = async (line, more?) =>
      (await service.admin.post('procurements', site.draft([{ ...BEDS, ...line }], more))).body
        .errors;

    expect(await errorsOf({ kind: 'supply' })).toEqual({
      'lines.0.supply_id': 'Must select a supply',
    });
    expect(await errorsOf({ quantity: 1.5 })).toEqual({
      'lines.0.quantity': 'Quantity must be a whole number',
    });
    expect(await errorsOf({ room_ids: column(site.rooms, 'id') })).toEqual({
      'lines.0.quantity': '4 cannot be shared equally among 3 rooms',
    });
    expect(await errorsOf({ room_ids: column(other.rooms, 'id') })).toHaveProperty([
      'lines.0.room_ids',
    ]);
    expect(await errorsOf({}, other.place)).toHaveProperty('renovation_id');
    expect(await errorsOf({ quantity: 501 })).toEqual({
      lines: 'One order can be for at most 500 assets',
    });
    expect(await errorsOf({ unit_price: 9_999_999 })).toHaveProperty('lines');
  });

  it('refuses more than was ordered, and then changes nothing', async () => {
    const { order, receive } = await workedOrder();
    await receive(3);
    const events = await service.eventCount();
    const attempt = (body) => refusal(service.admin.post(`${order.path}/receive`, body));
    const one = { line: 1, quantity: 1 };

    expect(await attempt(arrival(2, 10))).toEqual([409, 'Bed has only 1 of 4 still to come']);
    expect(await attempt({ date, lines: [one, one] })).toEqual([400, 'Line 1 is given twice']);
    expect(await attempt(arrival(0, 0, 1))).toEqual([400, 'The order has no line 3']);
    expect(await attempt(arrival(0, 0))).toEqual([400, 'Say what has arrived']);
    expect(await attempt({ ...arrival(1), date: inDays(1) })).toEqual([
      400,
      'This cannot be a day to come',
    ]);
    expect(await service.eventCount()).toBe(events);
  });

  it('is received by only one of two people, also when both enter a part', async () => {
    const colleague = await service.signInAs('staff');
    for (const isPart of [false, true]) {
      const { order, assets, place } = await workedOrder();
      const body = isPart ? { ...arrival(2), version: order.version } : arrival(4, 10);
      const answers = await Promise.all(
        [service.admin, colleague].map((one) => one.post(`${order.path}/receive`, body)),
      );

      expect(column(answers, 'status').sort()).toEqual([200, 409]);
      expect(await assets()).toHaveLength(isPart ? 2 : 4);
      expect(await listOf('bills', place)).toHaveLength(1);
    }
  });

  it('furnishes rooms alike, however its deliveries come and go', async () => {
    const { rooms, order } = await newSite(['CMR', 'CMR', 'CMR']);
    const { id, path } = await order([{ ...BEDS, quantity: 6, room_ids: column(rooms, 'id') }]);
    const bedsByRoom = () =>
      Promise.all(rooms.map(async (room) => (await listOf('assets', { room_id: room.id })).length));

    await create(`${path}/receive`, arrival(1));
    await create(`${path}/receive`, arrival(3));
    expect(await bedsByRoom()).toEqual([2, 1, 1]);

    await books.undo('deliveries', (await listOf('deliveries', { procurement_id: id }))[0]);
    await create(`${path}/receive`, arrival(3));
    expect(await bedsByRoom()).toEqual([2, 2, 2]);
  });

  it('is an overhead without a property, and has no bill for what is free', async () => {
    const { order } = await newSite();
    const gift = { ...BEDS, description: 'Pillow', unit_price: 0 };
    const { id, path } = await order([BEDS, gift], { renovation_id: null });
    await create(`${path}/receive`, arrival(1));
    await create(`${path}/receive`, arrival(0, 1));

    const [paid, free] = await listOf('deliveries', { procurement_id: id });
    expect(await reread('bills', paid.bill)).toMatchObject({
      property_id: COMPANY_ID,
      amount: 350,
    });
    expect(free.bill).toBeNull();
    expect(column(await listOf('assets', { procurement_id: id }), 'location')).toEqual([
      'store',
      'store',
    ]);
  });

  it('says so when one bill covers costs of two accounts', async () => {
    const { order, property } = await newSite();
    const painting = { description: 'Painting', kind: 'service', quantity: 1, unit_price: 2000 };
    const { warnings } = await create(
      `${(await order([BEDS, painting])).path}/receive`,
      arrival(4, 1),
    );

    expect(warnings.at(-1)).toContain('The whole bill counts under Renovation');
    expect(await books.accountsOf(property)).toEqual({ renovation: 3400, payable: -3400 });
  });

  it('keeps its past commitments after it has been revised', async () => {
    const { order, bulbs, renovation } = await workedOrder();
    await create(`${order.path}/revise`);
    await service.admin.correct(order.path, {
      lines: [BEDS],
      renovation_id: null,
      property_id: null,
    });
    const asApproved = (path) => service.admin.read(`${path}?as_of=${order.system_updated_at}`);

    expect((await asApproved(`supplies/${bulbs.id}`)).on_order).toBe(10);
    expect((await asApproved(`renovations/${renovation.id}`)).committed).toBe(1445);
  });

  it("holds back its vendor's erasure while it is open", async () => {
    const { order } = await workedOrder();
    const { refusals } = await service.admin.read(`vendors/${order.vendor_id}/erasure-preview`);
    expect(refusals).toEqual([expect.stringContaining(order.procurement_number)]);
  });

  it('has a PDF for its vendor', async () => {
    const { order } = await workedOrder();
    const [text] = await textOf((await service.admin.download(`${order.path}/pdf`)).content);
    for (const part of [
      order.procurement_number,
      'Example Furniture',
      '$4.50',
      '$1,445.00',
      'Marina Court',
    ]) {
      expect(text).toContain(part);
    }
  });
});

describe('voiding a delivery', () => {
  it('takes back its bill, its assets and its stock, for good', async () => {
    const { order, budget, receive, assets, bulbs, property } = await workedOrder();
    const delivery = await receive(4, 10);
    const [bed] = await assets();
    await books.undo('deliveries', delivery);

    expect([await assets(), await stockOf(bulbs), await books.accountsOf(property)]).toEqual([
      [],
      0,
      {},
    ]);
    expect((await reread('procurements', order)).status).toBe('approved');
    expect(await budget()).toEqual([0, 1445, 8555]);
    expect((await service.admin.post(`assets/${bed.id}/restore`)).status).toBe(409);
    expect((await service.admin.post(`deliveries/${delivery.id}/void`, { reason })).status).toBe(
      409,
    );
  });

  it('does not keep a property that had one of its assets from being restored', async () => {
    const { order, property, place } = await newSite();
    const { id, path } = await order([BEDS], { renovation_id: null });
    await create(`${path}/receive`, arrival(1));
    const [bed] = await listOf('assets', { procurement_id: id });
    await create(`assets/${bed.id}/move`, place);

    await service.admin.remove(`properties/${property.id}`);
    await books.undo('deliveries', { id: bed.delivery_id });
    await create(`properties/${property.id}/restore`);
    expect(await listOf('assets', place)).toEqual([]);
  });

  it('leaves a closed order closed', async () => {
    const { order, budget, receive } = await workedOrder();
    const delivery = await receive(3);
    await create(`${order.path}/close`);
    await books.undo('deliveries', delivery);
    expect(await budget()).toEqual([0, 0, 10000]);
  });

  it('is refused while anything rests on the delivery', async () => {
    const { admin } = service;
    const { receive, assets, bulbs, place } = await workedOrder();
    const delivery = await receive(1, 10);
    const [bed] = await assets();
    const attempt = async () =>
      (await admin.post(`deliveries/${delivery.id}/void`, { reason })).body.message;

    const payment = await create('payments', { bill_id: delivery.bill_id, date, amount: 5 });
    expect(await attempt()).toContain('has a payment');
    await books.undo('payments', payment);

    const use = await create('stock-movements', {
      supply_id: bulbs.id,
      date,
      kind: 'used',
      quantity: 1,
    });
    expect(await attempt()).toBe(`The stock of ${bulbs.name} would be 1 short on 10 Mar 2026`);
    await admin.remove(`stock-movements/${use.id}`);

    const repair = await create('maintenance', { ...place, title: 'Tighten', asset_id: bed.id });
    expect(await attempt()).toContain('has work orders');
    await admin.remove(`maintenance/${repair.id}`);

    await create(`assets/${bed.id}/dispose`);
    expect(await attempt()).toContain('has been disposed of');
  });

  it('is the only way to take back its bill or its stock', async () => {
    const { admin } = service;
    const { receive, bulbs } = await workedOrder();
    const { bill_id } = await receive(0, 10);
    const [{ id }] = await listOf('stock-movements', { supply_id: bulbs.id });

    for (const request of [
      admin.post(`bills/${bill_id}/void`, { reason }),
      admin.put(`stock-movements/${id}`, { quantity: 11 }),
      admin.delete(`stock-movements/${id}`),
    ]) {
      expect(await refusal(request)).toEqual([409, expect.stringContaining('Void the delivery')]);
    }
    expect((await admin.delete(`supplies/${bulbs.id}`)).status).toBe(409);
  });
});

describe('stock', () => {
  const move = (supply, day, kind, quantity, by = service.admin) =>
    by.post('stock-movements', { supply_id: supply.id, date: `2026-03-${day}`, kind, quantity });

  it('is set by a count, whatever is entered for the days before it', async () => {
    const supply = await newSupply();
    await move(supply, 10, 'received', 10);
    await move(supply, 20, 'counted', 4);
    await move(supply, 20, 'used', 1);
    await move(supply, 15, 'used', 5);

    expect(await stockOf(supply)).toBe(3);
    const movements = await service.admin.list('stock-movements', {
      filter: { supply_id: supply.id },
      sort: ['date', 'ASC'],
    });
    expect(column(movements, 'stock_after')).toEqual([10, 5, 4, 3]);
  });

  it('is never negative on any day, by entry, correction, deletion or restore', async () => {
    const { admin } = service;
    const supply = await newSupply();
    const first = `stock-movements/${(await move(supply, 10, 'received', 5)).body.id}`;
    const used = `stock-movements/${(await move(supply, 12, 'used', 4)).body.id}`;
    await move(supply, 20, 'received', 50);
    const short = (count, day) => [
      409,
      `The stock of ${supply.name} would be ${count} short on ${day} Mar 2026`,
    ];

    expect(await refusal(move(supply, 11, 'used', 2))).toEqual(short(1, 12));
    expect(await refusal(move(supply, 11, 'counted', 0))).toEqual(short(4, 12));
    expect(await refusal(admin.put(first, { date: '2026-03-13' }))).toEqual(short(4, 12));
    expect(await refusal(admin.delete(first))).toEqual(short(4, 12));

    await admin.remove(used);
    await move(supply, 11, 'used', 2);
    expect(await refusal(admin.post(`${used}/restore`))).toEqual(short(1, 12));
    expect(await stockOf(supply)).toBe(53);

    await admin.remove(`supplies/${supply.id}`);
    expect((await create(`supplies/${supply.id}/restore`)).in_stock).toBe(53);
  });

  it('gives its last unit to only one of two people', async () => {
    const [supply, colleague] = [await newSupply(), await service.signInAs('operations')];
    await move(supply, 10, 'counted', 1);
    const answers = await Promise.all(
      [service.admin, colleague].map((by) => move(supply, 11, 'used', 1, by)),
    );

    expect(column(answers, 'status').sort()).toEqual([201, 409]);
    expect(await stockOf(supply)).toBe(0);
  });

  it('is a notification while it is low, until enough is ordered', async () => {
    const supply = await newSupply({ reorder_level: 3 });
    const notified = async () =>
      (await service.admin.read('notifications')).items.filter(
        ({ record }) => record.id === supply.id,
      );

    await move(supply, 10, 'counted', 4);
    expect(await notified()).toEqual([]);
    await move(supply, 11, 'used', 1);
    expect(await notified()).toMatchObject([
      { kind: 'low_stock', message: expect.stringContaining('3 left') },
    ]);

    await (
      await newSite()
    ).order([{ ...BEDS, kind: 'supply', supply_id: supply.id, unit_price: 2.35 }]);
    expect(await notified()).toEqual([]);
    expect((await reread('supplies', supply)).last_order).toMatchObject({
      quantity: 4,
      unit_price: 2.35,
    });
  });
});

describe('a renovation', () => {
  it('has spent its bills less credits, from orders, work orders and by hand', async () => {
    const { receive, budget, renovation, place, property } = await workedOrder();
    const renovation_id = renovation.id;
    const { bill_id } = await receive(4, 10);
    await create(`bills/${bill_id}/credit`, { amount: 45.05, reason });

    const job = await create('maintenance', { ...place, title: 'Rewire', renovation_id });
    await create(`maintenance/${job.id}/cost`, { date, amount: 600 });
    await create('bills', { renovation_id, date, amount: 200 });
    await books.undo('bills', await create('bills', { renovation_id, date, amount: 999 }));

    expect(await budget()).toEqual([2199.95, 0, 7800.05]);
    expect(await books.accountsOf(property)).toEqual({
      furniture: 1399.95,
      renovation: 800,
      payable: -2199.95,
    });
    expect((await service.admin.delete(`renovations/${renovation_id}`)).status).toBe(409);
  });

  it('takes only one-off costs, which cannot be repeated', async () => {
    const { admin } = service;
    const { receive, renovation, order } = await workedOrder();
    const bill = { renovation_id: renovation.id, date, amount: 200 };
    for (const more of [{ account: 'owner_funds' }, { category: 'rent' }]) {
      expect(await refusal(admin.post('bills', { ...bill, ...more }))).toEqual([
        400,
        'Only a one-off cost can belong to a renovation',
      ]);
    }

    await create(`${order.path}/set-renovation`, {});
    for (const id of [(await create('bills', bill)).id, (await receive(1)).bill_id]) {
      expect((await admin.post(`bills/${id}/repeat`)).status).toBe(409);
    }
  });

  it('has to be restored before its orders and work orders', async () => {
    const { admin } = service;
    const { renovation, place, draft } = await newSite();
    const job = await create('maintenance', {
      ...place,
      title: 'Rewire',
      renovation_id: renovation.id,
    });
    const paths = [
      `procurements/${(await create('procurements', draft([BEDS]))).id}`,
      `maintenance/${job.id}`,
    ];
    for (const path of [...paths, `renovations/${renovation.id}`]) await admin.remove(path);

    for (const path of paths)
      expect((await admin.post(`${path}/restore`)).body.message).toContain('is still deleted');
  });

  it('gains or loses a bill together with its order or work order', async () => {
    const { admin } = service;
    const { receive, budget, renovation, place, order } = await workedOrder();
    const { bill_id } = await receive(3, 10);
    const setOn = (path, renovation_id) => admin.post(`${path}/set-renovation`, { renovation_id });

    expect((await setOn(`bills/${bill_id}`, null)).status).toBe(409);
    const before = (await reread('procurements', order)).system_updated_at;
    await setOn(order.path, null);
    expect(await budget()).toEqual([0, 0, 10000]);
    expect(await admin.read(`renovations/${renovation.id}?as_of=${before}`)).toMatchObject({
      spent: 1095,
    });

    const job = await create('maintenance', { ...place, title: 'Rewire' });
    const costed = await create(`maintenance/${job.id}/cost`, { date, amount: 600 });
    await setOn(`bills/${costed.bill_id}`, renovation.id);
    expect((await reread('maintenance', job)).renovation_id).toBe(renovation.id);
    expect(await budget()).toEqual([600, 0, 9400]);

    await admin.correct(`maintenance/${job.id}`, { renovation_id: null });
    expect(await budget()).toEqual([0, 0, 10000]);
    expect((await setOn(`bills/${costed.bill_id}`, (await newSite()).renovation.id)).status).toBe(
      400,
    );
  });

  it('closes its rooms, and their Whole Unit, until it is completed', async () => {
    const { rooms, renovation, place } = await newSite(['CMR', 'CMR', 'Whole Unit'], {
      start_date: inDays(-2),
      end_date: inDays(9),
    });
    const path = `renovations/${renovation.id}`;
    const statuses = async () => column(await listOf('rooms', place), 'occupancy_status');
    await service.admin.correct(path, { room_ids: [rooms[0].id] });

    expect(await statuses()).toEqual(['Unavailable', 'Vacant', 'Unavailable']);
    expect(
      (await listOf('tenant-vacancies', place)).find(({ id }) => id === rooms[0].id),
    ).toMatchObject({
      free_from: inDays(10),
      days_vacant: null,
      renovations: [{ id: renovation.id, end_date: inDays(9) }],
    });

    expect(await listOf('tenant-vacancies', { ...place, empty_now: true })).toHaveLength(2);

    const warningsFor = async (room, from) => {
      const { id, warnings = [] } = await create('tenancies', aTenancy(room, termsFor(from, 200)));
      await service.admin.remove(`tenancies/${id}`);
      return warnings.filter((warning) => warning.includes(renovation.renovation_number)).length;
    };
    expect([
      await warningsFor(rooms[0], 9),
      await warningsFor(rooms[0], 10),
      await warningsFor(rooms[1], 0),
    ]).toEqual([1, 0, 0]);

    await create(`${path}/complete`);
    expect(await statuses()).toEqual(['Vacant', 'Vacant', 'Vacant']);
  });
});

describe('an asset', () => {
  it('is in a room, a common area or the store, and never in two properties', async () => {
    const { admin } = service;
    const [home, other] = [await newSite(), await newSite()];
    const asset = await create('assets', { name: 'Desk', room_id: home.rooms[0].id });
    const path = `assets/${asset.id}`;

    expect(asset).toMatchObject({ ...home.place, location: 'room', owner: 'operator' });
    expect(
      (await admin.post(`${path}/move`, { ...other.place, room_id: asset.room_id })).status,
    ).toBe(400);
    expect(await admin.correct(path, other.place)).toMatchObject({
      room_id: null,
      location: 'common_area',
    });
    expect(await admin.correct(path, { room_id: asset.room_id })).toMatchObject(home.place);
    expect(await create(`${path}/move`, {})).toMatchObject({
      property_id: null,
      location: 'store',
    });

    await create(`${path}/dispose`);
    expect((await admin.post(`${path}/move`, home.place)).status).toBe(409);
    expect(await books.accountsOf(home.property)).toEqual({});
  });

  it('goes to the common area if its room was deleted while it was disposed of', async () => {
    const { id, room_id } = await create('assets', {
      name: 'Desk',
      room_id: (await newSite()).rooms[0].id,
    });
    await create(`assets/${id}/dispose`);
    await service.admin.remove(`rooms/${room_id}`);
    expect(await create(`assets/${id}/reinstate`)).toMatchObject({ location: 'common_area' });
  });

  it('holds its room, and is deleted and restored with its property', async () => {
    const { admin } = service;
    const { rooms, property, place, draft } = await newSite(['CMR', 'CMR']);
    const items = [{ name: 'Bed' }, { name: 'Chair', quantity: 2 }];
    const assets = await create('assets/bulk', { room_ids: column(rooms, 'id'), items });
    await create('procurements', draft([BEDS]));
    await create('maintenance', { ...place, title: 'Tighten', asset_id: assets[0].id });
    const counts = async () => [
      (await listOf('assets', place)).length,
      (await listOf('procurements', place)).length,
    ];

    expect((await admin.delete(`rooms/${rooms[0].id}`)).body.message).toContain('Move them first');
    await admin.remove(`properties/${property.id}`);
    expect(await counts()).toEqual([0, 0]);
    await create(`properties/${property.id}/restore`);
    expect(await counts()).toEqual([6, 1]);
  });
});

it("reads a property's payback from its journal", async () => {
  const { property, place, renovation, rooms } = await newSite();
  await create('bills', { ...place, date, amount: 100.1, category: 'repair' });
  await create('bills', { renovation_id: renovation.id, date, amount: 200.2, category: 'repair' });
  await create('bills', { ...place, date: '2026-04-01', amount: 50, account: 'furniture' });

  const job = await create('maintenance', {
    ...place,
    title: 'Partition',
    renovation_id: renovation.id,
  });
  const tenancy = await books.letRoom({ bill_from: '2040-01-01' }, rooms[0]);
  await create(`maintenance/${job.id}/cost`, {
    date,
    amount: 150,
    tenancy_id: tenancy.id,
    tenant_share: 150,
  });

  const payback = await service.admin.read(`properties/${property.id}/payback`);
  expect(payback).toMatchObject({
    status: 'never',
    cumulative: -350.3,
    fit_out: 250.2,
    lease_end: '2040-12-31',
  });
  expect(payback.months.slice(0, 2)).toEqual([
    { month: '2026-03', margin: -300.3, fit_out: 200.2, cumulative: -300.3 },
    { month: '2026-04', margin: -50, fit_out: 50, cumulative: -350.3 },
  ]);
});

it('replays to the same tables', async () => {
  expect((await service.verify()).differences).toEqual([]);
});
