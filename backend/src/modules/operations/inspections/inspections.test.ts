import { aTenancy, homeWithRooms, inDays, named, termsFor } from '../../../../test/examples.js';
import { textOf } from '../../../../test/pdf.js';
import { readyPhoto } from '../../../../test/photos.js';
import { useService } from '../../../../test/service.js';

const service = useService();
let admin;

beforeAll(() => {
  admin = service.admin;
});

/** A room with a new bed, let until today. */
async function aStay(terms = {}, types = ['CMR', 'MBR']) {
  const home = await homeWithRooms(admin, types);
  const bed = await admin.create('assets', {
    name: 'Bed',
    room_id: home.room.id,
    condition: 'new',
  });
  const body = aTenancy(home.room, { ...termsFor(-20, 0), ...terms });
  return { ...home, bed, tenancy: await admin.create('tenancies', body) };
}

const plan = (tenancy, kind, more = {}) =>
  admin.create('inspections', { tenancy_id: tenancy.id, kind, ...more });
const itemsOf = ({ id }, client = admin) =>
  client.list('inspection-items', { filter: { inspection_id: id }, range: [0, 99] });
const itemOf = async (inspection, name, client = admin) =>
  (await itemsOf(inspection, client)).find((item) => item.name === name);
const conditionOf = async ({ id }) => (await admin.read(`assets/${id}`)).condition;

async function note(inspection, name, { amount = undefined, ...finding }) {
  const path = `inspection-items/${(await itemOf(inspection, name)).id}`;
  const item = await admin.create(`${path}/check`, finding);
  return amount ? admin.correct(path, { amount }) : item;
}

async function finish({ id }, client = admin) {
  await client.create(`inspections/${id}/check-rest`);
  return client.create(`inspections/${id}/complete`);
}

async function damagedBed(stay) {
  const moveOut = await plan(stay.tenancy, 'move_out');
  const item = await note(moveOut, 'Bed', {
    condition: 'damaged',
    notes: 'Slat snapped',
    amount: 120.5,
  });
  await finish(moveOut);
  return { moveOut, item };
}

const offersTo = ({ id }) => admin.read(`tenancies/${id}/offered-deductions`);
const settle = ({ id }, offers) =>
  admin.post(`tenancies/${id}/settle`, {
    date: inDays(0),
    deductions: offers.map(({ source_id, description, amount }) => ({
      source_id,
      description,
      amount,
    })),
  });

describe('the list of items', () => {
  it('follows the assets until somebody has checked them', async () => {
    const { tenancy, room, rooms, bed } = await aStay();
    const moveIn = await plan(tenancy, 'move_in');
    const assets = async () =>
      (await itemsOf(moveIn)).flatMap((one) =>
        one.asset_id ? `${one.name} ${one.condition}` : [],
      );
    expect(moveIn).toMatchObject({ status: 'open', date: inDays(0), item_count: 8 });

    const desk = await admin.create('assets', { name: 'Desk', room_id: room.id });
    await admin.correct(`assets/${bed.id}`, { condition: 'fair' });
    expect(await assets()).toEqual(['Bed fair', 'Desk good']);

    await note(moveIn, 'Bed', { notes: 'Scuffed' });
    for (const { id } of [bed, desk])
      await admin.create(`assets/${id}/move`, { room_id: rooms[1].id });
    expect(await assets()).toEqual(['Bed fair']);
    expect((await admin.delete(`assets/${bed.id}`)).body.message).toMatch(/has inspections/);
    await admin.remove(`assets/${desk.id}`);
  });

  it("has the whole property's assets for a Whole Unit, whose inspection dates every room", async () => {
    const { tenancy, rooms, property } = await aStay({}, ['Whole Unit', 'CMR']);
    await admin.create('assets', { name: 'Desk', room_id: rooms[1].id });
    await admin.create('assets', { name: 'Fridge', property_id: property.id });
    const moveIn = await plan(tenancy, 'move_in');

    expect(await itemOf(moveIn, 'Desk')).toMatchObject({
      area: rooms[1].room_number,
      has_left: false,
    });
    expect(await itemOf(moveIn, 'Fridge')).toMatchObject({ area: 'Common area' });
    await finish(moveIn);
    expect((await admin.read(`rooms/${rooms[1].id}`)).maintenance_last_inspection_date).toBe(
      inDays(0),
    );
  });

  it("shows the move-in beside a renewal's move-out, with what was added and without what the office took", async () => {
    const { tenancy, room, bed } = await aStay({ end_date: inDays(-10) });
    const lamp = await admin.create('assets', { name: 'Lamp', room_id: room.id });
    const moveIn = await plan(tenancy, 'move_in', { date: inDays(-20) });
    const add = (name) => admin.create('inspection-items', { inspection_id: moveIn.id, name });
    expect((await add('Mirror')).id).toBe((await add('mirror')).id);
    await admin.remove(`inspection-items/${(await itemOf(moveIn, 'Floor')).id}`);
    const before = await note(moveIn, 'Bed', { condition: 'fair', notes: 'Scuffed' });
    const photo = await readyPhoto(admin, 'inspection-item', before);
    expect((await admin.post(`inspections/${moveIn.id}/complete`)).body.message).toMatch(
      /^Still to check: Lamp/,
    );
    expect(await finish(moveIn)).toMatchObject({ status: 'completed', completed_on: inDays(-20) });
    expect(await conditionOf(bed)).toBe('fair');

    await admin.create(`assets/${lamp.id}/dispose`);
    const renewal = await admin.create(`tenancies/${tenancy.id}/renew`, {
      end_date: inDays(30),
      monthly_rent: 1450,
    });
    expect(
      (await admin.post('inspections', { tenancy_id: renewal.id, kind: 'move_in' })).status,
    ).toBe(409);
    const moveOut = await plan(renewal, 'move_out');

    expect(moveOut).toMatchObject({ date: inDays(30), counterpart: { id: moveIn.id } });
    expect(await admin.list('inspections', { filter: { stay_of: renewal.id } })).toHaveLength(2);
    expect((await itemOf(moveOut, 'Bed')).move_in).toEqual({
      condition: 'fair',
      notes: 'Scuffed',
      photos: [{ id: photo.id, processing_status: 'ready' }],
    });
    expect(await itemOf(moveOut, 'Floor')).toBeUndefined();
    await admin.create(`inspections/${moveOut.id}/check-rest`);
    expect(await itemOf(moveOut, 'Mirror')).toMatchObject({ checked: true });
    expect(await itemOf(moveOut, 'Lamp')).toBeUndefined();
  });

  it('takes back an asset that was checked offline while a colleague moved it', async () => {
    const { tenancy, rooms, bed } = await aStay();
    const moveOut = await plan(tenancy, 'move_out');
    const relist = ({ id }) =>
      admin.post('inspection-items', { inspection_id: moveOut.id, name: 'Bed', asset_id: id });
    const listed = await itemOf(moveOut, 'Bed');
    expect((await relist(bed)).body.id).toBe(listed.id);
    expect((await admin.delete(`inspection-items/${listed.id}`)).status).toBe(409);

    await admin.create(`assets/${bed.id}/move`, { room_id: rooms[1].id });
    expect(await itemOf(moveOut, 'Bed')).toBeUndefined();
    const { body } = await relist(bed);
    expect(body).toMatchObject({ asset_id: bed.id, has_left: true });
    expect((await relist((await aStay()).bed)).status).toBe(400);

    await admin.remove(`inspection-items/${body.id}`);
    expect(await itemOf(moveOut, 'Bed')).toBeUndefined();
  });
});

describe('a finding', () => {
  it('that is only a note leaves the item to be checked', async () => {
    const moveIn = await plan((await aStay()).tenancy, 'move_in');
    expect(await note(moveIn, 'Bed', { notes: 'Torn' })).toMatchObject({ checked: false });
    expect(await note(moveIn, 'Bed', {})).toMatchObject({ checked: true, notes: 'Torn' });
  });

  it('gets its amount back after a slip of the finger, unless the office took that away', async () => {
    const moveOut = await plan((await aStay()).tenancy, 'move_out');
    const amountWhen = async (condition) => (await note(moveOut, 'Bed', { condition })).amount;
    const { id } = await note(moveOut, 'Bed', { condition: 'poor', amount: 120 });

    expect([await amountWhen('fair'), await amountWhen('good')]).toEqual([null, null]);
    expect([await amountWhen('poor'), await amountWhen('damaged')]).toEqual([120, 120]);
    await admin.correct(`inspection-items/${id}`, { amount: null });
    expect([await amountWhen('fair'), await amountWhen('poor')]).toEqual([null, null]);
  });

  it('keeps the numbers that a handyman reads masked, and never reveals them', async () => {
    const handyman = await service.signInAs('field');
    const assignee_id = handyman.session.user.id;
    const moveIn = await plan((await aStay()).tenancy, 'move_in', { assignee_id });
    const { id } = await note(moveIn, 'Bed', { notes: 'Serial 123456789 leaks' });
    const edit = async (notes) => [
      (await handyman.create(`inspection-items/${id}/check`, { notes })).notes,
      (await itemOf(moveIn, 'Bed')).notes,
    ];

    expect(await edit('Serial *****6789 leaks badly')).toEqual([
      'Serial *****6789 leaks badly',
      'Serial 123456789 leaks badly',
    ]);
    expect(await edit('Serial +*****6789')).toEqual(['Serial +*****6789', 'Serial +*****6789']);
  });
});

describe('a renewal', () => {
  const renew = ({ id }) =>
    admin.create(`tenancies/${id}/renew`, { end_date: inDays(200), monthly_rent: 1450 });

  it('cancels the move-out that was planned, so that the real one can be', async () => {
    const { tenancy } = await aStay();
    const { id, inspection_number } = await plan(tenancy, 'move_out');
    const renewal = await renew(tenancy);

    expect(renewal.warnings).toContain(
      `The move-out inspection ${inspection_number} is cancelled, since the tenant is staying`,
    );
    expect((await admin.read(`inspections/${id}`)).status).toBe('cancelled');
    expect((await plan(renewal, 'move_out')).date).toBe(inDays(200));
  });

  it('points out a move-out that has been completed', async () => {
    const stay = await aStay();
    const { moveOut } = await damagedBed(stay);
    expect((await renew(stay.tenancy)).warnings.join()).toContain(
      `${moveOut.inspection_number} has been completed`,
    );
  });
});

describe('completing', () => {
  it("never puts an older finding over a newer one, or over an asset's repair", async () => {
    const stay = await aStay();
    const moveIn = await plan(stay.tenancy, 'move_in');
    await note(moveIn, 'Bed', { condition: 'fair' });
    const { moveOut } = await damagedBed(stay);
    await finish(moveIn);
    expect(await conditionOf(stay.bed)).toBe('damaged');

    await admin.correct(`assets/${stay.bed.id}`, { condition: 'good' });
    await admin.create(`inspections/${moveOut.id}/reopen`);
    await finish(moveOut);
    expect(await conditionOf(stay.bed)).toBe('good');
  });

  it('closes the items to all but amounts', async () => {
    const { moveOut, item } = await damagedBed(await aStay());
    const floor = await itemOf(moveOut, 'Floor');

    expect((await admin.post(`inspection-items/${item.id}/check`, { notes: 'Late' })).status).toBe(
      409,
    );
    expect(
      (await admin.put(`inspection-items/${floor.id}`, { amount: 5 })).body.errors,
    ).toHaveProperty('amount');
    await admin.correct(`inspection-items/${item.id}`, { amount: 90 });
    expect(await admin.read(`inspections/${moveOut.id}`)).toMatchObject({
      damage_count: 1,
      damage_amount: 90,
    });
  });
});

describe('damage', () => {
  it('is deducted once, and is offered again when its settlement is voided', async () => {
    const stay = await aStay();
    const { moveOut, item } = await damagedBed(stay);
    const offers = await offersTo(stay.tenancy);
    const description = `Damage: Bed (${stay.room.room_number})`;
    expect(offers).toEqual([
      {
        source_id: item.id,
        description,
        amount: 120.5,
        invoiced: 0,
        found_in: moveOut.inspection_number,
      },
    ]);
    expect((await settle(stay.tenancy, [...offers, ...offers])).status).toBe(400);
    expect((await settle((await aStay()).tenancy, offers)).status).toBe(409);

    const answers = await Promise.all([1, 2].map(() => settle(stay.tenancy, offers)));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
    const settlement = answers.find(({ status }) => status === 201).body;
    expect(await offersTo(stay.tenancy)).toEqual([]);
    expect(await itemOf(moveOut, 'Bed')).toMatchObject({
      deducted: 120.5,
      settlement: { id: settlement.id },
    });
    expect((await admin.post(`inspections/${moveOut.id}/reopen`)).body.message).toMatch(
      /Void that settlement/,
    );
    expect((await admin.put(`inspection-items/${item.id}`, { amount: 1 })).status).toBe(409);

    // Credit that arises later allows a second settlement.
    const amount = settlement.still_owed + 500;
    await admin.create('receipts', { tenancy_id: stay.tenancy.id, date: inDays(0), amount });
    expect((await settle(stay.tenancy, offers)).body.message).toBe(
      `${settlement.settlement_number} has deducted for “${description}” already`,
    );

    await admin.create(`settlements/${settlement.id}/void`, { reason: 'Disputed' });
    expect(await offersTo(stay.tenancy)).toEqual(offers);
    await admin.create(`inspections/${moveOut.id}/reopen`);
    expect(await note(moveOut, 'Bed', { condition: 'fair' })).toMatchObject({ amount: null });
  });

  it('can be deducted at another amount, with a warning', async () => {
    const stay = await aStay();
    const { moveOut } = await damagedBed(stay);
    const [offer] = await offersTo(stay.tenancy);

    expect((await settle(stay.tenancy, [{ ...offer, amount: 100 }])).body.warnings).toContain(
      `$100.00 is deducted for “${offer.description}”, for which ${moveOut.inspection_number} has $120.50`,
    );
  });

  it('is still offered after a change of room, which begins a new stay', async () => {
    const stay = await aStay();
    const next = await admin.create(`tenancies/${stay.tenancy.id}/change-room`, {
      room_id: stay.rooms[1].id,
      move_date: inDays(-5),
    });
    const { item } = await damagedBed(stay);

    expect(await plan(next, 'move_out')).toMatchObject({ stay_id: next.id, item_count: 7 });
    expect((await settle(next, await offersTo(next))).body.deductions).toMatchObject([
      { source_id: item.id },
    ]);
  });

  it('becomes one work order, whose handyman sees its photos', async () => {
    const stay = await aStay();
    const { item } = await damagedBed(stay);
    const photo = await readyPhoto(admin, 'inspection-item', item);
    const handyman = await service.signInAs('field');
    const order = () =>
      admin.post(`inspection-items/${item.id}/repair`, { assignee_id: handyman.session.user.id });
    expect((await handyman.get(`documents/${photo.id}`)).status).toBe(404);

    const { body } = await order();
    expect(body).toMatchObject({
      title: 'Repair: Bed',
      asset_id: stay.bed.id,
      room_id: stay.room.id,
    });
    expect((await handyman.read(`maintenance/${body.id}`)).photos.first_id).toBe(photo.id);
    expect((await handyman.download(`documents/${photo.id}/thumbnail`)).status).toBe(200);
    expect((await order()).status).toBe(409);
    await admin.create(`maintenance/${body.id}/cancel`);
    expect((await order()).status).toBe(201);
  });

  describe('whose repair is costed', () => {
    async function aRepair() {
      const stay = await aStay({ ...termsFor(-90, 0), minor_repair_cap: 100 });
      const { moveOut, item } = await damagedBed(stay);
      const order = await admin.create(`inspection-items/${item.id}/repair`);
      const cost = (more, route = 'cost') =>
        admin.post(`maintenance/${order.id}/${route}`, {
          date: inDays(0),
          amount: 150,
          tenancy_id: stay.tenancy.id,
          ...more,
        });
      return { tenancy: stay.tenancy, moveOut, order, cost };
    }

    it("is offered less the tenant's share, which is not suggested", async () => {
      const { tenancy, moveOut, order, cost } = await aRepair();
      const offers = await offersTo(tenancy);
      expect((await cost({}, 'cost/preview')).body).toMatchObject({
        tenant_share: 0,
        tenant_reason: `${moveOut.inspection_number} has $120.50 to deduct from the deposit for this damage`,
        landlord_reason: 'The tenant is charged for this damage',
      });

      await cost({ tenant_share: 150 });
      expect(await offersTo(tenancy)).toEqual([]);
      await admin.create(`maintenance/${order.id}/void-cost`, { reason: 'Too much' });
      expect(await offersTo(tenancy)).toEqual(offers);

      await cost({ tenant_share: 100 });
      expect(await itemOf(moveOut, 'Bed')).toMatchObject({ amount: 120.5, invoiced: 100 });
      expect((await settle(tenancy, offers)).body.message).toBe(
        'The tenant has been invoiced $100.00 for this repair, which leaves $20.50 to deduct',
      );
      expect((await settle(tenancy, await offersTo(tenancy))).body.deductions).toMatchObject([
        { amount: 20.5 },
      ]);
    });

    it('leaves only what the deposit did not pay to be shared', async () => {
      const { tenancy, cost } = await aRepair();
      const { settlement_number } = (await settle(tenancy, await offersTo(tenancy))).body;

      expect((await cost({ tenant_share: 29.51 })).body.errors).toEqual({
        tenant_share: `${settlement_number} has deducted $120.50 for this damage, which leaves $29.50 of the cost to share`,
      });
      expect((await cost({ tenant_share: 29.5 })).body).toMatchObject({ tenant_share: 29.5 });
    });
  });

  it('is in the report, with its amount and the lines to sign', async () => {
    const { moveOut, item } = await damagedBed(await aStay());
    for (let count = 0; count < 5; count++) await readyPhoto(admin, 'inspection-item', item);
    const text = (
      await textOf((await admin.download(`inspections/${moveOut.id}/pdf`)).content)
    ).join(' ');

    expect(text).toMatch(
      /Bed AST-\d+ Not recorded Damaged Slat snapped 1 photo not shown here \$120.50/,
    );
    expect(text).toMatch(
      /Total for damage \(SGD\) \$120.50 .* Signature and date Tenant José Muñoz/,
    );
  });
});

it('shows a room as being prepared until its turnover is done', async () => {
  const stay = await aStay();
  const { moveOut } = await damagedBed(stay);
  const filter = { property_id: stay.property.id, is_being_prepared: true };
  const prepared = () => admin.list('tenant-vacancies', { filter });
  const turnoverDate = async () =>
    (await admin.read(`rooms/${stay.room.id}`)).maintenance_last_turnover_date;

  const order = await admin.create(`inspections/${moveOut.id}/turnover`);
  expect((await admin.post(`inspections/${moveOut.id}/turnover`)).status).toBe(409);
  expect(await prepared()).toMatchObject([{ id: stay.room.id, is_being_prepared: true }]);
  expect(await turnoverDate()).toBeNull();

  await admin.create(`maintenance/${order.id}/complete`);
  expect(await prepared()).toEqual([]);
  expect(await turnoverDate()).toBe(inDays(0));
});

it('gives a handyman his own inspection and the findings of its move-in, without names or amounts', async () => {
  const { tenancy } = await aStay();
  const handyman = await service.signInAs('field');
  const moveIn = await plan(tenancy, 'move_in');
  const before = await note(moveIn, 'Bed', { condition: 'fair', notes: 'Scuffed' });
  const photo = await readyPhoto(admin, 'inspection-item', before);
  const moveOut = await plan(tenancy, 'move_out', { assignee_id: handyman.session.user.id });
  const item = await note(moveOut, 'Bed', { condition: 'damaged', amount: 777.77 });

  const seen = [
    await handyman.list('inspections'),
    await itemsOf(moveOut, handyman),
    await handyman.read('agenda'),
  ];
  expect(seen[0]).toMatchObject([{ id: moveOut.id, property: { property_name: 'Marina Court' } }]);
  expect(seen[1][0].move_in.notes).toBe('Scuffed');
  expect(seen[2].sections[0].groups[0].items[0].work.title).toBe('Move-out inspection');
  expect(JSON.stringify(seen)).not.toMatch(/Muñoz|777\.77|tenancy/);
  expect((await handyman.download(`documents/${photo.id}/thumbnail`)).status).toBe(200);

  expect(await itemsOf(moveIn, handyman)).toEqual([]);
  expect(
    (await handyman.post(`inspection-items/${before.id}/check`, { notes: 'Mine' })).status,
  ).toBe(404);
  expect(
    (await handyman.post('inspection-items', { inspection_id: moveIn.id, name: 'Rug' })).status,
  ).toBe(400);

  await readyPhoto(handyman, 'inspection-item', item);
  expect(await finish(moveOut, handyman)).toMatchObject({ status: 'completed' });
  const calendar = await admin.read(`calendar?from=${inDays(0)}&to=${inDays(0)}&limit=99`);
  expect(calendar.find(({ kind }) => kind === 'inspection').entries).toContainEqual(
    expect.objectContaining({ id: moveOut.id, is_done: true }),
  );
});

it('loses its notes, and those of its work order, when the tenant is erased', async () => {
  const stay = await aStay({ tenants: [named('Zofia', 'Wrona')], end_date: inDays(-1) });
  const { moveOut, item } = await damagedBed(stay);
  const order = await admin.create(`inspection-items/${item.id}/repair`);
  await admin.create(`maintenance/${order.id}/complete`);
  const [tenant] = await admin.list('tenants', { filter: { q: 'Wrona' } });
  await admin.create(`tenants/${tenant.id}/erase`);

  const paths = [
    `inspections/${moveOut.id}/history`,
    `inspection-items/${item.id}`,
    `maintenance/${order.id}`,
  ];
  expect(JSON.stringify(await Promise.all(paths.map(admin.read)))).not.toContain('Slat');
  expect(await itemOf(moveOut, 'Bed')).toMatchObject({
    condition: 'damaged',
    amount: 120.5,
    erased: true,
  });
});

it('goes with its property and comes back, and is cancelled with its tenancy', async () => {
  const { tenancy, property } = await aStay(termsFor(10, 100));
  const moveIn = await plan(tenancy, 'move_in');
  await admin.remove(`properties/${property.id}`);
  await admin.create(`properties/${property.id}/restore`);
  await admin.create(`tenancies/${tenancy.id}/cancel`, { reason: 'No visa' });

  expect(await admin.read(`inspections/${moveIn.id}`)).toMatchObject({
    status: 'cancelled',
    item_count: 8,
  });
  expect((await admin.post(`inspections/${moveIn.id}/reopen`)).status).toBe(409);
  expect((await service.verify()).differences).toEqual([]);
});
