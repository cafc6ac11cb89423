import * as xlsx from '@e965/xlsx';
import { REPORT_TITLES } from '#common/reports';
import { booksOf, column } from '../../../../test/books.js';
import { listPath } from '../../../../test/client.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const books = booksOf(service);

const report = (name, month = '2026-03') => service.admin.read(`reports/${name}?month=${month}`);
const page = (name, parameters = {}) =>
  service.admin.read(`${listPath(`reports/${name}/page`, parameters)}&month=2026-03`);
const total = (rows, name) => rows.reduce((sum, row) => sum + Math.round(row[name] * 100), 0) / 100;

async function csvOf(name, month = '2026-03') {
  const { content } = await service.admin.download(`reports/${name}/export?month=${month}`);
  return content.toString().replace('\ufeff', '').trim().split(/\r?\n/);
}

async function sheetOf(name) {
  const path = `reports/${name}/export?month=2026-03&format=xlsx`;
  const book = xlsx.read((await service.admin.download(path)).content, { cellNF: true });
  return book.Sheets[book.SheetNames[0]];
}

it('gives no rows, and no error, for an empty installation', async () => {
  for (const name of Object.keys(REPORT_TITLES)) {
    expect(await service.admin.read(`reports/${name}`)).toEqual([]);
    expect(await page(name)).toMatchObject({ rows: [], count: 0 });
  }
  expect((await service.admin.get('reports/constructor')).status).toBe(404);
  expect((await service.admin.get('reports/journal?month=2026-13')).status).toBe(400);
});

describe('a month in one flat', () => {
  let property;

  beforeAll(async () => {
    const home = await books.newHome(['MBR', 'CMR', 'CMR', 'CMR'], { bill_from: '2026-03-01' });
    const since = { utility_cap: 50, bill_from: '2026-03-01', deposit_paid_date: '2025-12-20' };
    const terms = [
      ...[1600, 1200, 1200].map((rent) => ({
        ...since,
        monthly_rent: rent,
        security_deposit: rent,
      })),
      { start_date: '2026-03-15', utility_cap: 50, security_deposit: 1200 },
    ];
    const tenancies = [];
    for (const [at, room] of home.rooms.entries())
      tenancies.push(await books.letRoom(terms[at], room));
    const [, b, c] = tenancies;

    property = home.property;
    const bill = (category, amount, more = {}) =>
      service.admin.create('bills', {
        property_id: property.id,
        category,
        amount,
        date: '2026-03-31',
        ...more,
      });
    const utilities = await bill('utilities', 440, {
      period_start: '2026-03-01',
      period_end: '2026-03-31',
    });
    await bill('repair', 90);
    await bill('commission', 600);

    await books.run('2026-03');
    await service.admin.create(`bills/${utilities.id}/recharge`);
    for (const tenancy of [b, c]) await books.receive(tenancy, 1200, { date: '2026-03-02' });

    await books.run('2026-04');
    await books.act(c, 'end', { move_out_date: '2026-04-10' });
    await books.act(c, 'settle', {
      date: '2026-04-12',
      deductions: [{ description: 'Cleaning', amount: 80 }],
    });
  });

  it('has a margin of -409.36, on screen and in a file', async () => {
    expect(await report('property-margin')).toMatchObject([
      { property_id: property.id, income: 4920.64, costs: 5330, margin: -409.36 },
    ]);
    expect(await csvOf('property-margin')).toEqual([
      'Property code,Property name,Income,Costs,Margin',
      `${property.property_code},Marina Court,4920.64,5330.00,-409.36`,
    ]);
  });

  it('writes workbooks whose amounts are numbers and whose days are dates', async () => {
    expect(xlsx.utils.sheet_to_json(await sheetOf('property-margin'), { header: 1 })).toEqual([
      ['Property code', 'Property name', 'Income', 'Costs', 'Margin'],
      [property.property_code, 'Marina Court', 4920.64, 5330, -409.36],
    ]);

    expect(xlsx.utils.sheet_to_json(await sheetOf('rent-roll')).at(-1)).toMatchObject({
      'Tenant name': 'José Muñoz',
      'Start date': new Date(2026, 2, 15),
      'Rent billed': 658.06,
      Balance: 1898.64,
    });
  });

  it('has a rent roll that later months leave as it was', async () => {
    const rows = await report('rent-roll');

    expect(column(rows, 'rent_billed')).toEqual([1600, 1200, 1200, 658.06]);
    expect(column(rows, 'received')).toEqual([0, 1200, 1200, 0]);
    expect(column(rows, 'balance')).toEqual([1674, 74, 74, 1898.64]);
  });

  it("ages the arrears at the month's end", async () => {
    const own = async (month) =>
      (await report('aged-arrears', month)).find((row) => row.tenancy === 'T-0001');

    expect(await own('2026-03')).toMatchObject({ days_1_30: 1600, not_yet_due: 74, balance: 1674 });
    expect(await own('2026-04')).toMatchObject({
      days_31_60: 1600,
      days_1_30: 1674,
      balance: 3274,
    });
  });

  it('holds the deposits that were paid, until they are settled', async () => {
    expect(column(await report('deposits-held'), 'deposit_held')).toEqual([1600, 1200, 1200]);
    expect(column(await report('deposits-held', '2026-04'), 'deposit_held')).toEqual([1600, 1200]);
  });

  it('lets 110 of 124 room-days', async () => {
    expect(await report('occupancy')).toMatchObject([
      { rooms: 4, let_days: 110, available_days: 124, occupancy_percent: 88.7 },
    ]);
  });

  it('has a journal that adds up to its trial balance', async () => {
    const [lines, accounts] = [await report('journal'), await report('trial-balance')];

    expect(total(lines, 'debit')).toBe(13850.64);
    expect([total(lines, 'credit'), total(accounts, 'debits'), total(accounts, 'credits')]).toEqual(
      [13850.64, 13850.64, 13850.64],
    );
    expect(total(accounts, 'closing')).toBe(0);
    expect(accounts.find((row) => row.account === 'deposits')).toMatchObject({
      opening: -4000,
      closing: -5200,
    });
  });

  it.each(Object.keys(REPORT_TITLES))('gives the rows of %s a page at a time', async (name) => {
    const rows = await report(name);

    expect((await page(name)).rows).toEqual(rows);
    expect(await page(name, { range: [1, 2] })).toMatchObject({
      rows: rows.slice(1, 3),
      count: rows.length,
    });
  });

  it('totals all the rows that match, whichever of them are on the page', async () => {
    const totalsOf = async (name, filter = {}) =>
      (await page(name, { range: [0, 0], filter })).totals;

    expect(await totalsOf('journal')).toEqual({
      debit: 13850.64,
      credit: 13850.64,
      margin: -409.36,
    });
    expect(await totalsOf('journal', { account: 'rent_income' })).toMatchObject({
      credit: 4658.06,
    });
    expect(await totalsOf('occupancy')).toEqual({ rooms: 4, let_days: 110, available_days: 124 });
    expect(await totalsOf('xero-invoices')).toMatchObject({
      amount: 6120.64,
      invoices: 8,
      files: 1,
    });
    expect((await totalsOf('xero-invoices')).uncoded_lines).toBe(9);
  });

  it('sorts, filters and searches a page', async () => {
    const balances = async (name, parameters) =>
      column((await page(name, parameters)).rows, 'balance');

    expect(await balances('rent-roll', { sort: ['balance', 'DESC'] })).toEqual([
      1898.64, 1674, 74, 74,
    ]);
    expect(await balances('aged-arrears', { filter: { age: 'overdue' } })).toEqual([1898.64, 1674]);
    expect(await balances('aged-arrears', { filter: { age: 'days_over_90' } })).toEqual([]);
    expect(await balances('rent-roll', { filter: { q: 'MUNOZ 658.06' } })).toEqual([1898.64]);
    expect(await balances('rent-roll', { filter: { q: '%' } })).toEqual([]);
    expect(await balances('rent-roll', { filter: { property_id: property.id } })).toHaveLength(4);
  });

  it.each([{ sort: ['id', 'ASC'] }, { filter: { age: 'overdue' } }, { range: [0, 1000] }])(
    'refuses a page of the journal with %j',
    async (parameters) => {
      const { status } = await service.admin.get(listPath('reports/journal/page', parameters));
      expect(status).toBe(400);
    },
  );

  it('writes the invoices for Xero, once its codes are known', async () => {
    expect((await service.admin.get('reports/xero-invoices/export?month=2026-04')).status).toBe(
      409,
    );
    await service.admin.correct('settings', {
      xero_rent_account: '200',
      xero_utilities_account: '210',
      xero_other_account: '260',
      xero_deposit_account: '805',
      xero_tax_type: 'No Tax',
    });

    const [header, ...lines] = await csvOf('xero-invoices', '2026-04');
    expect(header).toBe(
      '*ContactName,EmailAddress,*InvoiceNumber,Reference,*InvoiceDate,*DueDate,*Description,*Quantity,*UnitAmount,*AccountCode,*TaxType,Currency',
    );
    expect(lines[0]).toBe(
      'José Muñoz,,INV-000009,RL00001B,01/04/2026,01/04/2026,Rent for April 2026,1,1600.00,200,No Tax,SGD',
    );
    expect(lines[3]).toMatch(/,INV-000011-C1,RL00003D,30\/04\/2026,.*,1,-800.00,200,/);
    expect(total(await report('xero-invoices'), 'amount')).toBe(6120.64);
  });
});

it('counts one of five rooms as 20%, and a Whole Unit as all of them', async () => {
  const { property, rooms } = await books.newHome([
    'CMR',
    'CMR',
    'CMR',
    'CMR',
    'MBR',
    'Whole Unit',
  ]);
  await books.letRoom({ start_date: '2030-01-01', end_date: '2030-01-31' }, rooms[0]);
  await books.letRoom({ start_date: '2030-02-01', end_date: '2030-02-14' }, rooms[5]);
  const percentIn = async (month) =>
    (await report('occupancy', month)).find((row) => row.property_id === property.id)
      .occupancy_percent;

  expect([await percentIn('2030-01'), await percentIn('2030-02')]).toEqual([20, 50]);
});

it('counts a room outside its lease as available only on the days that it is let', async () => {
  const { property, rooms } = await books.newHome(['CMR', 'CMR', 'CMR', 'CMR'], {
    end_date: '2031-03-15',
    bill_from: '2031-03-01',
  });
  for (const room of rooms.slice(0, 2)) {
    await books.letRoom({ start_date: '2031-01-01', end_date: '2031-04-30' }, room);
  }
  const daysIn = async (month) => {
    const row = (await report('occupancy', month)).find((one) => one.property_id === property.id);
    return row && [row.let_days, row.available_days, row.occupancy_percent];
  };

  expect(await daysIn('2031-03')).toEqual([62, 92, 67.4]);
  expect(await daysIn('2031-04')).toEqual([60, 60, 100]);
  expect(await daysIn('2031-05')).toBeUndefined();

  await service.admin.create('property-leases', {
    property_id: property.id,
    start_date: '2031-03-22',
    end_date: '2032-03-21',
    monthly_rent: 4200,
  });
  expect(await daysIn('2031-03')).toEqual([62, 112, 55.4]);
});

it('holds a deposit from the month in which it is paid, and for a renewal from its start', async () => {
  const terms = { start_date: '2022-01-01', end_date: '2022-03-31', security_deposit: 1000 };
  const first = await books.letRoom({ ...terms, monthly_rent: 1000 });
  await books.run('2022-01');
  await books.receive(first, 1400, { date: '2022-01-05' });
  await books.receive(first, 600, { date: '2022-02-05' });
  const renewal = await books.act(first, 'renew', { end_date: '2022-12-31', monthly_rent: 1000 });

  const heldIn = async (month) =>
    (await report('deposits-held', month))
      .filter((row) => row.property_id === first.property_id)
      .map((row) => [row.tenancy_id, row.deposit_held]);

  expect(await heldIn('2021-12')).toEqual([]);
  expect(await heldIn('2022-01')).toEqual([[first.id, 400]]);
  expect(await heldIn('2022-03')).toEqual([[first.id, 1000]]);
  expect(await heldIn('2022-04')).toEqual([[renewal.id, 1000]]);
});
