import { booksOf, column } from '../../../../test/books.js';
import { aTenancy, inDays, named } from '../../../../test/examples.js';
import { exportedLines } from '../../../../test/exports.js';
import { importFile } from '../../../../test/imports.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const books = booksOf(service);

const FIRST_QUARTER = { start_date: '2026-01-01', end_date: '2026-03-31', bill_from: null };
const LODGED = { deposit_paid_date: '2025-12-20' };
const REASON = { reason: 'A mistake' };

/** A lease at 4,200 with a deposit of 8,400. */
async function newLease(terms = {}) {
  const { admin } = service;
  const { property, room } = await books.newHome(['CMR'], {
    ...FIRST_QUARTER,
    security_deposit: 8400,
    ...terms,
  });
  const path = `property-leases/${property.lease.id}`;
  const filter = { property_id: property.id };
  const bills = (category?) => admin.list('bills', { filter: { ...filter, category } });

  return {
    property,
    room,
    path,
    bills,
    read: () => admin.read(path),
    correct: (changes) => admin.correct(path, changes),
    renew: (more = {}) =>
      admin.create(`${path}/renew`, { end_date: '2026-06-30', monthly_rent: 4300, ...more }),
    handBack: (date, ...amounts) =>
      admin.create(`${path}/hand-back`, {
        date,
        deductions: amounts.map((amount) => ({ description: 'Repainting', amount })),
      }),
    depositBills: async () => column(await bills('deposit'), 'outstanding'),
    owed: async () => column(await admin.list('landlord-debts', { filter }), 'owed'),
    accounts: () => books.accountsOf(property),
    report: async (month) =>
      (await admin.read(`reports/landlord-deposits?month=${month}`))
        .filter((row) => row.property_id === property.id)
        .map((row) => [row.lease, row.lodged, row.due_back]),
  };
}

const pay = (bill, amount = bill.outstanding) =>
  service.admin.create('payments', { bill_id: bill.id, date: '2026-01-02', amount });
const receive = (debt, amount, date = '2026-04-10') =>
  service.admin.create('landlord-receipts', { debt_id: debt.id, date, amount });

async function expectConflict(request, message) {
  const { status, body } = await request;
  expect([status, body.message]).toEqual([409, expect.stringContaining(message)]);
}

describe('a deposit paid date', () => {
  it('posts the deposit in place of a bill, and follows corrections and deletion', async () => {
    const lease = await newLease({ ...LODGED, goodfaith_deposit: 500, bill_from: '2027-01-01' });
    expect(await lease.accounts()).toEqual({ deposits_lodged: 8400, opening_equity: -8400 });
    expect(await lease.report('2025-11')).toEqual([]);

    await lease.correct({ security_deposit: 9000 });
    await service.admin.remove(lease.path);
    expect(await lease.accounts()).toEqual({});
    await service.admin.create(`${lease.path}/restore`);
    expect(await lease.accounts()).toEqual({ deposits_lodged: 9000, opening_equity: -9000 });

    await lease.correct({ bill_from: null });
    await books.run('2026-01');
    expect(await lease.depositBills()).toEqual([]);

    await lease.correct({ deposit_paid_date: null });
    await books.run('2026-02');
    expect(await lease.depositBills()).toEqual([9000]);
    expect(await lease.accounts()).not.toHaveProperty('opening_equity');
    expect((await service.admin.put(lease.path, { deposit_paid_date: inDays(1) })).status).toBe(
      400,
    );
  });

  it('cancels the unpaid part of the bill, which clearing it bills again', async () => {
    const lease = await newLease();
    await books.run('2026-01');
    await pay((await lease.bills('deposit'))[0], 3000);
    const before = await lease.accounts();

    await lease.correct(LODGED);
    expect(await lease.depositBills()).toEqual([0]);
    expect(await lease.accounts()).toMatchObject({ deposits_lodged: 8400, opening_equity: -5400 });

    await lease.correct({ deposit_paid_date: null });
    expect(await lease.accounts()).toEqual(before);
    await books.run('2026-02');
    expect(await lease.depositBills()).toEqual([0, 5400]);
  });

  it('counts a paid bill once, and takes its place when it is voided', async () => {
    const lease = await newLease();
    await books.run('2026-01');
    const [bill] = await lease.bills('deposit');
    const payment = await pay(bill);

    await lease.correct(LODGED);
    expect(await lease.accounts()).not.toHaveProperty('opening_equity');

    await books.undo('payments', payment);
    await books.undo('bills', bill);
    expect(await lease.accounts()).toMatchObject({ deposits_lodged: 8400, opening_equity: -8400 });

    await lease.correct({ deposit_paid_date: null });
    await books.run('2026-02');
    expect(await lease.accounts()).not.toHaveProperty('deposits_lodged');
  });

  it('gives way to an increase that is paid in the books', async () => {
    const lease = await newLease({ ...LODGED, bill_from: '2027-01-01' });
    const path = `${lease.path}/pay-deposit`;
    await lease.correct({ security_deposit: 9000 });

    expect((await service.admin.post(path, { date: '2026-02-01' })).status).toBe(400);
    await service.admin.create(path, { date: '2026-02-01', amount: 600 });
    expect(await lease.accounts()).toEqual({
      deposits_lodged: 9000,
      opening_equity: -8400,
      bank: -600,
    });
  });

  it('is imported and exported with its property', async () => {
    const { body } = await importFile(service.admin, 'properties', [
      'property_code,property_name,property_type,specs_total_cmr,landlord_name,start_date,end_date,monthly_rent,security_deposit,deposit_paid_date',
      'IMP,Import House,Condominium,1,Nur,2025-01-01,2025-01-31,4200,8400,2024-12-20',
    ]);
    const [property] = await service.admin.list('properties', { filter: { q: 'Import House' } });

    expect(JSON.stringify(body)).not.toContain('1 deposit');
    expect(await books.accountsOf(property)).toEqual({
      deposits_lodged: 8400,
      opening_equity: -8400,
    });
    const lines = await exportedLines(service.admin, 'properties');
    expect(Object.values(lines.at(-1))).toContain('2024-12-20');
  });

  it('carries over to a renewal, which is billed only the increase', async () => {
    const lease = await newLease(LODGED);
    const renewal = await lease.renew({ security_deposit: 8600 });
    await books.run('2026-04');

    expect(await lease.depositBills()).toEqual([200]);
    expect(await lease.report('2026-03')).toEqual([[lease.property.lease.lease_id, 8400, 0]]);
    expect(await lease.report('2026-04')).toEqual([[renewal.lease_id, 8600, 0]]);
    expect(await service.admin.read(`property-leases/${renewal.id}/deposit`)).toMatchObject({
      agreed: 8600,
      lodged: 8400,
      unpaid: 200,
    });
  });
});

it('takes a good faith deposit off the first bill only once it has been paid', async () => {
  const [paid, typed] = [
    await newLease({ goodfaith_deposit: 500 }),
    await newLease({ goodfaith_deposit: 500 }),
  ];
  const body = { date: '2025-12-10' };
  expect(await service.admin.create(`${paid.path}/pay-deposit`, body)).toMatchObject({
    amount: 500,
    status: 'paid',
  });
  await books.run('2026-01');

  expect(await paid.depositBills()).toEqual([0, 7900]);
  expect((await paid.bills('deposit'))[1].description).toBe('Security deposit');
  expect(await typed.bills('deposit')).toMatchObject([
    { amount: 8400, description: 'Security deposit, including the good faith deposit of $500.00' },
  ]);
  await expectConflict(service.admin.post(`${paid.path}/pay-deposit`, body), 'Only $0.00');
});

describe('handing back', () => {
  it('leaves 7,750 due of 8,400 less 650, until the landlord has paid it', async () => {
    const lease = await newLease({ ...LODGED, bill_from: '2027-01-01' });
    const handBack = await lease.handBack('2026-03-31', 650);
    const { lease_id } = await lease.read();
    const notified = async () =>
      (await service.admin.read('notifications')).items.filter(
        ({ record }) => record?.id === handBack.id,
      );

    expect(handBack).toMatchObject({ lodged: 8400, due_to_us: 7750, status: 'overdue' });
    expect(await lease.accounts()).toEqual({
      due_from_landlords: 7750,
      other_cost: 650,
      opening_equity: -8400,
    });
    expect(await notified()).toMatchObject([
      { kind: 'landlord_deposit_overdue', due_date: '2026-04-14' },
    ]);
    await expectConflict(
      service.admin.post(`${lease.path}/hand-back`, { date: '2026-03-31' }),
      'HB-',
    );

    const first = await receive(handBack, 7000);
    const tooMuch = { debt_id: handBack.id, date: '2026-04-10', amount: 750.01 };
    await expectConflict(service.admin.post('landlord-receipts', tooMuch), 'only $750.00');
    await expectConflict(
      service.admin.post(`hand-backs/${handBack.id}/void`, REASON),
      first.receipt_number,
    );
    expect(await lease.report('2026-02')).toEqual([[lease_id, 8400, 0]]);
    expect(await lease.report('2026-03')).toEqual([[lease_id, 0, 7750]]);
    expect(await lease.report('2026-04')).toEqual([[lease_id, 0, 750]]);

    await receive(handBack, 750);
    expect([await lease.owed(), await notified()]).toEqual([[], []]);
    await books.undo('landlord-receipts', first);
    expect(await lease.owed()).toEqual([7000]);
  });

  it('is refused while a tenancy would outlast it, and the preview lists that tenancy', async () => {
    const lease = await newLease(LODGED);
    const terms = { start_date: '2026-01-01', end_date: '2026-03-15' };
    const tenancy = await service.admin.create('tenancies', aTenancy(lease.room, terms));
    const early = { date: '2026-03-14' };

    expect(await service.admin.create(`${lease.path}/hand-back/preview`, early)).toMatchObject({
      due_to_us: 8400,
      tenancies: [{ tenancy: { id: tenancy.id }, starts_later: false }],
    });
    await expectConflict(service.admin.post(`${lease.path}/hand-back`, early), tenancy.tenancy_id);
    await lease.handBack('2026-03-15');
    expect(await lease.read()).toMatchObject({
      end_date: '2026-03-15',
      handed_back_on: '2026-03-15',
    });
  });

  it('credits later rent, cancels the unpaid deposit and the renewal, and is undone whole', async () => {
    const lease = await newLease();
    const renewal = await lease.renew({ security_deposit: 8600 });
    await books.run('2026-04');
    const [deposit, increase] = await lease.bills('deposit');
    await pay(deposit, 3000);
    await pay(increase);
    const before = await lease.accounts();

    const handBack = await lease.handBack('2026-02-14', 3000, 500);
    expect(handBack).toMatchObject({
      lodged: 3200,
      deposit_cancelled: 5400,
      due_to_us: 0,
      to_pay: 300,
    });
    expect(handBack.warnings).toContain(
      '$5,400.00 of the deposit has no payment, and was cancelled',
    );
    expect(await lease.accounts()).toEqual({
      rent_cost: 6300,
      other_cost: 3500,
      bank: -3200,
      payable: -6600,
    });
    expect((await service.admin.get(`property-leases/${renewal.id}`)).status).toBe(404);
    await expectConflict(service.admin.post(`property-leases/${renewal.id}/restore`), 'HB-');

    await books.undo('hand-backs', handBack);
    await books.run('2026-04');
    expect(await lease.accounts()).toEqual(before);
    expect(await lease.read()).toMatchObject({
      end_date: '2026-03-31',
      term: 3,
      handed_back_on: null,
    });
  });

  it('keeps what its figures rest on, and gives a new lease a deposit of its own', async () => {
    const { admin } = service;
    const lease = await newLease();
    await books.run('2026-01');
    const payment = await pay((await lease.bills('deposit'))[0]);
    const handBack = await lease.handBack('2026-01-31');

    const name = handBack.hand_back_number;
    await expectConflict(admin.post(`payments/${payment.id}/void`, REASON), name);
    for (const change of [{ security_deposit: 9000 }, { end_date: '2026-02-28' }, LODGED]) {
      await expectConflict(admin.put(lease.path, change), name);
    }

    await admin.create('property-leases', {
      property_id: lease.property.id,
      start_date: '2026-02-01',
      end_date: '2026-02-28',
      monthly_rent: 4000,
      security_deposit: 8000,
    });
    await books.run('2026-02');
    expect(await lease.depositBills()).toEqual([0, 8000]);
    await expectConflict(admin.post(`hand-backs/${handBack.id}/void`, REASON), 'already covers');
  });
});

describe('money from a landlord', () => {
  it('repays an overpayment, so that no set-off uses it', async () => {
    const lease = await newLease({ security_deposit: null });
    const outstanding = async () => column(await lease.bills(), 'outstanding');
    await books.run('2026-01');
    const [january] = await lease.bills();
    const payment = await pay(january);
    await lease.correct({ monthly_rent: 4000 });

    const part = await receive(january, 150);
    expect(await lease.owed()).toEqual([50]);
    await books.run('2026-02');
    expect(await outstanding()).toEqual([0, 3950]);

    await receive(january, 50);
    expect(await outstanding()).toEqual([0, 4000]);
    await books.undo('landlord-receipts', part);
    expect(await outstanding()).toEqual([0, 3850]);

    await books.undo('payments', payment);
    expect(await outstanding()).toEqual([4050, 4000]);
    await expectConflict(service.admin.post(`bills/${january.id}/void`, REASON), 'LR-');
  });

  it('pays a share of a repair, and leaves the vendor owed in full', async () => {
    const { admin } = service;
    const lease = await newLease({ security_deposit: null });
    const order = await admin.create('maintenance', {
      title: 'Heater',
      property_id: lease.property.id,
    });
    const cost = { date: '2026-01-10', amount: 480, landlord_share: 280 };
    const { bill_id: id } = await admin.create(`maintenance/${order.id}/cost`, cost);

    await receive({ id }, 200);
    expect(await lease.owed()).toEqual([80]);
    expect(await admin.read(`bills/${id}`)).toMatchObject({
      outstanding: 480,
      landlord_share_waiting: 80,
    });
    await expectConflict(admin.post(`maintenance/${order.id}/void-cost`, REASON), 'LR-');

    await books.run('2026-01');
    expect(column(await lease.bills('rent'), 'outstanding')).toEqual([4120]);
    expect(await lease.accounts()).toEqual({
      bank: 200,
      repair_cost: 200,
      rent_cost: 4200,
      payable: -4600,
    });
  });
});

it('records stamp duty once, and the lease follows its bill', async () => {
  const { admin } = service;
  const lease = await newLease({ stamp_duty_status: 'pending', bill_from: '2027-01-01' });
  const path = `${lease.path}/pay-stamp-duty`;
  const pending = { stamp_duty_status: 'pending', stamp_duty_due_date: '2026-01-15' };

  const bill = await admin.create(path, { date: '2026-01-05' });
  expect(await lease.accounts()).toEqual({ stamp_duty: 50, bank: -50 });
  expect(await lease.read()).toMatchObject({
    stamp_duty_status: 'paid',
    stamp_duty_amount: 50,
    stamp_duty_paid_date: '2026-01-05',
    stamp_duty_due_date: null,
  });
  await expectConflict(admin.post(path, { date: '2026-01-05' }), bill.bill_number);
  await expectConflict(admin.put(lease.path, { stamp_duty_amount: 60 }), bill.bill_number);

  await books.undo('payments', bill.payments[0]);
  expect(await lease.read()).toMatchObject({ ...pending, stamp_duty_amount: 50 });
  await books.undo('bills', bill);
  expect(await lease.read()).toMatchObject({ ...pending, stamp_duty_amount: null });

  const unpaid = await admin.create(path, { date: '2026-01-01', amount: 55, leave_to_pay: true });
  expect(await lease.read()).toMatchObject(pending);
  await pay(unpaid);
  expect(await lease.read()).toMatchObject({ stamp_duty_status: 'paid', stamp_duty_amount: 55 });
});

it("keeps a closed month's report as it was", async () => {
  const lease = await newLease({ ...LODGED, bill_from: '2027-01-01' });
  const { lease_id } = await lease.read();
  const handBack = await lease.handBack('2026-03-31', 650);
  await service.admin.create('months/2026-03/close');

  await books.undo('hand-backs', handBack);
  await lease.correct({ security_deposit: 9000 });

  expect(await lease.report('2026-02')).toEqual([[lease_id, 8400, 0]]);
  expect(await lease.report('2026-03')).toEqual([[lease_id, 0, 7750]]);
  expect(await lease.report('2026-04')).toEqual([[lease_id, 9000, 0]]);
  expect((await service.verify()).differences).toEqual([]);
});

it('takes an erased landlord out of the text of every kind of money record', async () => {
  const { admin } = service;
  const person = await admin.create('landlords', named('Ottoline', 'Wibisono'));
  const lease = await newLease(LODGED);
  await admin.correct(`properties/${lease.property.id}`, { landlords: [{ id: person.id }] });
  const handBack = await admin.create(`${lease.path}/hand-back`, {
    date: '2026-03-31',
    deductions: [{ description: "Ottoline's piano", amount: 400 }],
  });
  const date = '2026-04-10';
  const repaid = { debt_id: handBack.id, date, amount: 8000, reference: 'From Ottoline' };
  const receipt = await admin.create('landlord-receipts', repaid);

  const cost = { overhead: true, account: 'office', amount: 70 };
  const schedule = (more) =>
    admin.create('recurring-bills', { ...cost, first_date: inDays(40), ...more });
  const own = await schedule({ payee_id: person.id, description: 'Storage at Ottoline' });
  const naming = await schedule({ description: 'Parking from Ottoline Wibisono' });
  const bill = await admin.create('bills', { ...cost, date, payee_id: person.id });
  const batch = await admin.create('payment-batches', { date, bill_ids: [bill.id] });
  await admin.create(`payment-batches/${batch.id}/cancel`, { reason: 'Ottoline wants cash' });
  await pay(bill);
  await admin.create('months/2026-04/close');
  await admin.create('months/2026-04/reopen', { reason: 'Ottoline Wibisono paid late' });

  await admin.create(`landlords/${person.id}/erase`);

  const paths = [
    `hand-backs/${handBack.id}`,
    `landlord-receipts/${receipt.id}`,
    `recurring-bills/${own.id}`,
    `recurring-bills/${naming.id}`,
    `payment-batches/${batch.id}`,
  ];
  for (const path of ['months/2026-04', ...paths, ...paths.map((one) => `${one}/history`)]) {
    expect([path, JSON.stringify(await admin.read(path)).match(/ottoline/i)]).toEqual([path, null]);
  }
  expect((await admin.read(paths[3])).description).toBe('Parking from [erased]');
});
