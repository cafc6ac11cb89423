import { sql } from 'kysely';
import { COMPANY_ID } from '#common/billing';
import { booksOf, column } from '../../../../test/books.js';
import { readyDocument } from '../../../../test/documents.js';
import { exportedLines } from '../../../../test/exports.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const books = booksOf(service);

const BILL = { date: '2026-03-10', amount: 80 };
const COMPANY = { id: COMPANY_ID, property_id: 'P-0000', property_name: 'Company' };

const create = (path, body?) => service.admin.create(path, body);
const enterOverhead = (more) => create('bills', { ...BILL, overhead: true, ...more });
const numbersOf = async (filter) =>
  column(await service.admin.list('bills', { filter }), 'bill_number');
const select = async (query) => (await query.execute(service.db)).rows;

let property;
beforeAll(async () => {
  ({ property } = await books.newHome());
});

describe('office rent of 1,500', () => {
  let repair, rent, payment;
  const margins = () =>
    select(
      sql`select margin from reporting.property_margin('2026-03') where property_id = ${property.id}`,
    );

  beforeAll(async () => {
    repair = await create('bills', { ...BILL, property_id: property.id, category: 'repair' });
    rent = await enterOverhead({ category: 'rent', amount: 1500 });
    payment = await create('payments', { bill_id: rent.id, date: '2026-03-12', amount: 1000 });
  });

  it("goes to Office, and leaves the flat's margin as it was", async () => {
    expect(await books.accountsOf(COMPANY)).toEqual({ office: 1500, payable: -500, bank: -1000 });
    expect(await margins()).toEqual([{ margin: -80 }]);
  });

  it('shows the company wherever a property is promised', async () => {
    const past = await service.admin.read(`bills/${rent.id}?as_of=${rent.system_created_at}`);

    for (const answer of [rent, payment, past]) {
      expect(answer).toMatchObject({ property_id: COMPANY_ID, property: COMPANY });
      expect(Object.keys(answer.property)).toEqual(Object.keys(repair.property));
    }
    expect((await exportedLines(service.admin, 'payments')).flatMap(Object.values)).toContain(
      'Company',
    );
    expect(
      await select(sql`
        select property_name, overhead, account from reporting.bills
        join reporting.cost_centres on cost_centres.id = property_id order by amount`),
    ).toEqual([
      { property_name: property.property_name, overhead: false, account: 'repair_cost' },
      { property_name: 'Company', overhead: true, account: 'office' },
    ]);
  });

  it('has a property that can be read, but is none of the homes', async () => {
    const company = await service.admin.read(`properties/${COMPANY_ID}`);
    const home = await service.admin.read(`properties/${property.id}`);

    expect(company).toMatchObject({ ...rent.property, room_count: 0 });
    expect(Object.keys(company).sort()).toEqual(Object.keys(home).sort());
    expect(column(await service.admin.list('properties'), 'id')).toEqual([property.id]);
    expect(column(await service.admin.read('properties/names'), 'id')).toEqual([property.id]);
    expect(await service.admin.read('search?q=P-0000')).toEqual([]);
    expect((await service.admin.read('counters')).properties).toBe(1);
  });

  it('is found by a filter and a search', async () => {
    for (const filter of [
      { overhead: true },
      { account: 'office' },
      { property_id: COMPANY_ID },
      { q: 'overhead' },
      { q: 'office' },
    ]) {
      expect([filter, await numbersOf(filter)]).toEqual([filter, [rent.bill_number]]);
    }
    expect(await numbersOf({ overhead: false })).toEqual([repair.bill_number]);
    expect(await service.admin.read('search?q=office')).toMatchObject([
      { resource: 'bills', results: [{ id: rent.id }] },
    ]);
  });

  it('has a history, an Audit Log entry, documents, comments and tasks', async () => {
    const subject = { entity_type: 'bill', entity_id: rent.id };
    const [entered] = await service.admin.read(`bills/${rent.id}/history`);
    const events = await service.admin.list('events', { filter: { record_id: rent.id } });

    expect(entered.changes).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ field: 'overhead', after: 'Yes' }),
        expect.objectContaining({ field: 'account', after: 'Office' }),
      ]),
    );
    expect(events.map(({ sentence }) => column(sentence, 'text').join(''))).toContain(
      `Administrator entered bill ${rent.bill_number}`,
    );
    await readyDocument(service.admin, { ...subject, document_type: 'Invoice' });
    await create('comments', { ...subject, text: 'Is this right?' });
    const attached = (resource) => service.admin.list(resource, { filter: { entity_id: rent.id } });
    expect([(await attached('documents')).length, (await attached('comments')).length]).toEqual([
      1, 1,
    ]);
    expect(await create('tasks', { ...subject, title: 'Ask' })).toMatchObject({
      property_id: null,
      property: null,
    });
  });
});

it.each([
  [{ account: 'salaries' }, 'other', 'salaries', 'Salaries'],
  [{ account: 'Repair Cost' }, 'repair', 'repair_cost', null],
  [{ category: 'Office' }, 'other', 'office', 'Office'],
  [{ category: 'service', account: 'marketing' }, 'service', 'marketing', null],
  [{ category: 'utilities' }, 'utilities', 'utilities_cost', null],
])('classifies %j', async (given, category, account, description) => {
  const bill = await enterOverhead(given);

  expect(bill).toMatchObject({ category, account, description });
  expect(bill.warnings).toBeUndefined();
});

const UNKNOWN_CATEGORY =
  'Category must be one of: rent, utilities, repair, service, commission, other';

it.each([
  [{ overhead: false, category: 'other' }, { property_id: 'Must select a property' }],
  [
    { overhead: false, property_id: COMPANY_ID, category: 'other' },
    { property_id: 'Property not found' },
  ],
  [{}, { account: 'Must select an account' }],
  [{ category: 'deposit' }, { category: UNKNOWN_CATEGORY }],
  [{ category: 'owner_funds' }, { category: UNKNOWN_CATEGORY }],
  [
    { category: 'office', account: 'salaries' },
    { category: 'Category and account name two different accounts' },
  ],
  [
    { account: 'bank' },
    { account: 'Bank follows from other records, and cannot be posted to directly' },
  ],
  [
    { account: 'rent_cost' },
    { account: "Rent to landlords needs a property. The company's own rent goes to Office" },
  ],
])('refuses %j', async (given, errors) => {
  const { status, body } = await service.admin.post('bills', { ...BILL, overhead: true, ...given });
  expect([status, body.errors]).toEqual([400, errors]);
});

it('refuses an overhead with a property, and a recharge of one', async () => {
  const utilities = { category: 'utilities', period_start: '2026-03-01', period_end: '2026-03-31' };
  const both = { ...BILL, ...utilities, overhead: true, property_id: property.id };
  const { status, body } = await service.admin.post(
    `bills/${(await enterOverhead(utilities)).id}/recharge`,
  );

  expect((await service.admin.post('bills', both)).body.errors).toEqual({
    overhead: 'An overhead has no property. Give one or the other',
  });
  expect([status, body.message]).toEqual([
    409,
    'An overhead has no tenants, so it cannot be recharged',
  ]);
});

it('warns of the same payee, amount and reference, before and at saving', async () => {
  const addVendor = async () => (await create('vendors', { contact_first_name: 'Ben' })).id;
  const bill = {
    ...BILL,
    overhead: true,
    account: 'office',
    payee_id: await addVendor(),
    reference: 'A-1',
  };
  const warningsOf = async (more?) =>
    (await create('bills/preview', { ...bill, ...more })).warnings;
  const first = await create('bills', bill);
  const warning = `This may be a duplicate of ${first.bill_number}: the payee, amount and reference are the same`;

  expect(await warningsOf({ reference: 'a-1', date: '2026-04-10' })).toEqual([warning]);
  for (const other of [{ amount: 80.01 }, { reference: 'A-2' }, { payee_id: await addVendor() }]) {
    expect(await warningsOf(other)).toEqual([]);
  }
  const second = await create('bills', bill);
  expect(second.warnings).toEqual([warning]);

  await books.undo('bills', first);
  await books.undo('bills', second);
  expect(await warningsOf()).toEqual([]);
});

describe('with January closed', () => {
  const leaseFromJanuary = async () =>
    (await books.newHome([], { bill_from: '2026-01-01', end_date: '2026-03-31' })).property;
  const billsOf = ({ id }, filter = {}) =>
    service.admin.list('bills', { filter: { property_id: id, ...filter } });
  let paidHome;

  beforeAll(async () => {
    paidHome = await leaseFromJanuary();
    await books.run('2026-01');
    const [january] = await billsOf(paidHome);
    await create('payments', { bill_id: january.id, date: '2026-01-02', amount: 4200 });
    await create('months/2026-01/close');
  });

  it("counts January's late rent in February, and does not raise it again", async () => {
    const home = await leaseFromJanuary();
    await books.run('2026-01');
    await books.run('2026-01');

    expect(await billsOf(home)).toMatchObject([{ month: '2026-02', date: '2026-01-01' }]);
    expect(await billsOf(home, { month: '2026-01' })).toEqual([]);
    expect(await billsOf(home, { month: '2026-02' })).toHaveLength(1);
    expect(
      await select(sql`select month from reporting.bills where property_id = ${home.id}`),
    ).toEqual([{ month: '2026-02' }]);
  });

  it('shows each payment and set-off of a January bill once, however often it changes', async () => {
    const setRent = (monthly_rent) =>
      service.admin.correct(`property-leases/${paidHome.lease.id}`, { monthly_rent });
    await setRent(4000);
    await books.run('2026-02');
    await setRent(3900);

    expect(await billsOf(paidHome)).toMatchObject([
      {
        month: '2026-01',
        outstanding: 0,
        payments: [{ amount: 4200 }],
        set_offs: [{ amount: -300 }],
      },
      { month: '2026-02', outstanding: 3600, payments: [], set_offs: [{ amount: 300 }] },
    ]);

    const [january] = await billsOf(paidHome);
    await books.undo('payments', january.payments[0]);
    expect(await billsOf(paidHome)).toMatchObject([
      { month: '2026-01', outstanding: 3900, payments: [], set_offs: [] },
      { outstanding: 3900, set_offs: [] },
    ]);
    expect((await service.verify()).differences).toEqual([]);
  });
});
