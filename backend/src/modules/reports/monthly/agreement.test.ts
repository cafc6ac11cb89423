import { sql } from 'kysely';
import { booksOf, column } from '../../../../test/books.js';
import { listPath } from '../../../../test/client.js';
import { termsFor } from '../../../../test/examples.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const books = booksOf(service);

const pathOf = (route, parameters) => `${listPath(`reports/${route}`, parameters)}&month=2026-01`;
const page = (name, parameters = {}) => service.admin.read(pathOf(`${name}/page`, parameters));

async function exported(name, parameters) {
  const { content } = await service.admin.download(pathOf(`${name}/export`, parameters));
  return content.toString().trim().split(/\r?\n/).slice(1);
}

const FORMULA = '=SUM(A1), "a door"';
let here, there;

beforeAll(async () => {
  here = await books.letRoom({ security_deposit: 500 });
  there = await books.letRoom({ monthly_rent: 900, tenants: [{ contact_first_name: 'Devi' }] });
  await books.run('2026-01');

  const [rent] = await books.invoicesOf(there);
  await service.admin.create(`invoices/${rent.id}/credit`, { amount: 50, reason: 'No hot water' });
  const lines = [{ description: FORMULA, amount: 70 }];
  const mistake = { tenancy_id: here.id, date: '2026-01-09', lines };
  await books.undo('invoices', await service.admin.create('invoices', mistake));

  await books.receive(here, 1400);
  await books.receive(there, 300);
  await books.undo('receipts', await books.receive(there, 99));
});

it("adds up to the overview's Billed and Collected, without what is void", async () => {
  const { months } = await service.admin.read('overviews/financial?month=2026-01');
  const [billed, collected] = [await page('billed'), await page('collected')];

  expect(months.at(-1)).toMatchObject({ billed: 2550, collected: 1700 });
  expect(column(billed.rows, 'billed')).toEqual([1700, 850]);
  expect(billed.totals).toEqual({ invoiced: 2600, credited: -50, billed: 2550 });
  expect(column(collected.rows, 'collected')).toEqual([1400, 300]);
  expect(collected.totals).toEqual({ collected: 1700 });
});

it.each([
  'rent-roll',
  'aged-arrears',
  'aged-arrears-by-account',
  'deposits-held',
  'billed',
  'collected',
  'occupancy',
  'property-margin',
  'journal',
])('exports only the property by which %s is filtered', async (name) => {
  const filter = { property_id: here.property_id };
  const lines = await exported(name, { filter });

  expect(lines).toHaveLength((await page(name, { filter })).count);
  expect(lines.filter((line) => !line.includes(here.property.property_code))).toEqual([]);
  expect(lines).not.toEqual([]);
});

it('exports what a search found, in the chosen order, and refuses an unknown filter', async () => {
  const devi = expect.stringContaining('Devi');

  expect(await exported('rent-roll', { filter: { q: 'devi' } })).toEqual([devi]);
  expect((await exported('rent-roll', { sort: ['monthly_rent', 'ASC'] }))[0]).toEqual(devi);
  expect(await exported('trial-balance', { filter: { account: 'bank' } })).toHaveLength(1);

  const unknown = pathOf('rent-roll/export', { filter: { age: 'overdue' } });
  expect((await service.admin.get(unknown)).status).toBe(400);
});

it('gives Xero the whole of an invoice when a search finds one of its lines', async () => {
  await service.admin.correct('settings', {
    xero_rent_account: '200',
    xero_utilities_account: '210',
    xero_other_account: '260',
    xero_deposit_account: '805',
    xero_tax_type: 'No Tax',
  });

  expect(await exported('xero-invoices', { filter: { q: 'deposit' } })).toEqual([
    expect.stringContaining(',1200.00,200,'),
    expect.stringContaining(',500.00,805,'),
  ]);
});

it('describes each journal line, and keeps typed text from running as a formula', async () => {
  const { rows } = await page('journal', { filter: { q: 'hot water' } });
  const inSql = await sql`
    select distinct description from reporting.journal where kind = 'credit_note'`.execute(
    service.db,
  );

  expect(column(rows, 'description')).toEqual(Array(2).fill('Credit note: No hot water'));
  expect(inSql.rows).toEqual([{ description: 'Credit note: No hot water' }]);
  expect((await exported('journal', { filter: { q: 'door' } }))[0]).toContain(
    `,"'=SUM(A1), ""a door"""`,
  );
});

it('lists as many let rooms as Occupancy Today counts, when a Whole Unit is let', async () => {
  const { rooms } = await books.newHome(['CMR', 'CMR', 'Whole Unit']);
  await books.letRoom(termsFor(-10, 10), rooms[2]);

  const { today } = await service.admin.read('overviews/operational');
  const listed = await service.admin.list('tenant-vacancies', { filter: { let_now: true } });

  expect(listed).toHaveLength(today.let_rooms);
  expect(column(listed, 'id')).toEqual(expect.arrayContaining([rooms[0].id, rooms[1].id]));
});
