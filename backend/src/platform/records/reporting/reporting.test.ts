import { jest } from '@jest/globals';
import { sql } from 'kysely';
import { linkedTo, readyDocument } from '../../../../test/documents.js';
import { aProperty, aRoom, aTenancy, inDays, termsFor } from '../../../../test/examples.js';
import { connectReader, EXAMPLE_QUERIES, REPORTING_DOC } from '../../../../test/reporting.js';
import { useService } from '../../../../test/service.js';
import { reportingObjects } from '../../../app-module.js';
import { Writer } from '../../eventing/commands/writer.js';
import { maskedNames } from '../fields/field.js';
import { RecordReader } from '../../eventing/reading/record-reader.js';
import { isFunction } from './declarations.js';
import { ReportingLogin } from './reporting-login.js';

const service = useService();
const views = reportingObjects.filter((object) => !isFunction(object)).map(({ name }) => name);
const NUMBERS = { contact_id_number: 'S1234567D', banking_account_number: '0012345678' };
const BOOKED_ON = inDays(-1);

let reader;

async function addHome(property_name, monthly_rent, tenancies) {
  const { admin } = service;
  const landlords = [{ contact_first_name: `Owner of ${property_name}`, ...NUMBERS }];
  const lease = { ...termsFor(-400, 400), monthly_rent };
  const property = await admin.create('properties', aProperty({ property_name, lease, landlords }));

  for (const [index, terms] of tenancies.entries()) {
    const room = await admin.create('rooms', aRoom(property, { room_number: `0${index + 1}` }));
    if (terms) await admin.create('tenancies', aTenancy(room, terms));
  }
  await readyDocument(admin, linkedTo(property));
  return property;
}

/** One record of every kind of money, all dated on one day. */
async function keepBooks() {
  const { admin } = service;
  const [staying, , , left] = await admin.list('tenancies');
  const date = BOOKED_ON;
  const onAccount = { tenancy_id: staying.id, date };

  await admin.correct(`tenancies/${staying.id}`, {
    security_deposit: 900,
    deposit_paid_date: date,
  });
  const lines = [
    { description: 'A new key', amount: 25.1 },
    { description: 'Cleaning', amount: 100 },
  ];
  await admin.create('invoices', { ...onAccount, due_date: date, lines });
  await admin.create('receipts', { ...onAccount, amount: 40 });

  await admin.correct(`tenancies/${left.id}`, { bill_from: inDays(0) });
  const deductions = [{ description: 'A lost card', amount: 15 }];
  await admin.create(`tenancies/${left.id}/settle`, { date, deductions });
  await admin.create('receipts', { tenancy_id: left.id, date, amount: 20 });

  const repair = { property_id: staying.property_id, category: 'repair', date };
  const bill = await admin.create('bills', { ...repair, amount: 90 });
  await admin.create('payments', { bill_id: bill.id, date, amount: 30 });
  const mistake = await admin.create('bills', { ...repair, amount: 500 });
  await admin.create(`bills/${mistake.id}/void`, { reason: 'A mistake' });

  const agent = await admin.create('agents', { contact_first_name: 'Ravi', ...NUMBERS });
  for (const amount of [600, 700]) {
    await admin.create('commissions', { ...onAccount, agent_id: agent.id, amount });
  }
  await admin.remove('commissions/COM-0002');
}

beforeAll(async () => {
  const tenants = [{ contact_first_name: 'Priya', personal_email: 'priya@example.com' }];
  await addHome('Amber Court', 3000, [
    { ...termsFor(-100, 45), monthly_rent: 1450.1, tenants },
    { ...termsFor(-100, 200), monthly_rent: 1800.2 },
    null,
  ]);
  await addHome('Birch House', 2000, [termsFor(90, 300), termsFor(-300, -1)]);

  const [priya] = await service.admin.list('tenants', { filter: { q: 'Priya' } });
  const pass = { visa_number: 'G7654321X', visa_expiry_date: inDays(20) };
  await service.admin.correct(`tenants/${priya.id}`, { ...NUMBERS, ...pass });
  const idDocument = { document_type: 'ID Document', entity_type: 'tenant' };
  await readyDocument(service.admin, linkedTo(priya, idDocument), 'S1234567D.pdf');

  await keepBooks();

  const deleted = await addHome('Cedar Lodge', 9000, [termsFor(-10, 10)]);
  await service.admin.remove(`documents/D-0004`);
  await service.admin.remove(`properties/${deleted.id}`);
  await service.admin.remove(`landlords/${deleted.landlords[0].id}`);
  reader = await connectReader(service);
});
afterEach(() => jest.restoreAllMocks());

async function everything() {
  const rows = {};
  for (const view of views) rows[view] = await reader.read(`select * from ${view} v order by v`);
  return rows;
}

describe('the examples in the documentation', () => {
  const EXPECTED = {
    'Occupancy and rent by property': [
      ['Amber Court', '3', '2', '67', '3250.30'],
      ['Birch House', '2', '0', '0', '0'],
    ],
    'Rent agreed against rent owed to landlords': [
      ['Birch House', '0', '2000.00', '-2000.00'],
      ['Amber Court', '3250.30', '3000.00', '250.30'],
    ],
    'Tenancies that end within 60 days': [
      [inDays(45), 'Amber Court', '01', 'Priya', 'priya@example.com'],
    ],
    'Rooms let over the next 90 days': [
      [inDays(0), '2', '5'],
      [inDays(30), '2', '5'],
      [inDays(60), '1', '5'],
      [inDays(90), '2', '5'],
    ],
    'Passes that expire before the tenant leaves': [['Priya', inDays(20), inDays(45)]],
    'Agreements that wait for a signature': [
      ['D-0001', 'Landlord TA', 'Amber Court', 'Owner of Amber Court'],
      ['D-0002', 'Landlord TA', 'Birch House', 'Owner of Birch House'],
    ],
    'Income, costs and margin by month': [
      [BOOKED_ON.slice(0, 7), 'Amber Court', '125.10', '90.00', '35.10'],
      [BOOKED_ON.slice(0, 7), 'Birch House', '15.00', '0', '15.00'],
    ],
    'Overdue invoices against the deposit held': [
      ['Priya', expect.stringMatching(/^RL00001/), BOOKED_ON, '85.10', '900.00'],
    ],
  };

  it('are all run here', () => {
    expect(Object.keys(EXAMPLE_QUERIES)).toEqual(Object.keys(EXPECTED));
  });

  it.each(Object.keys(EXPECTED))('%s', async (title) => {
    const rows = await reader.read(EXAMPLE_QUERIES[title]);
    expect(rows.map(Object.values)).toEqual(EXPECTED[title]);
  });
});

describe('the views', () => {
  it('are each in the documentation, and have a comment on every column', async () => {
    const listed = [...REPORTING_DOC.matchAll(/`(\w+)[`(]/g)].map(([, name]) => name);
    const columns = await reader.read(`
      select col_description(attrelid, attnum) as comment from pg_attribute
      join pg_class on pg_class.oid = attrelid where relnamespace = 'reporting'::regnamespace`);

    expect(listed).toEqual(expect.arrayContaining(reportingObjects.map(({ name }) => name)));
    expect(columns.length).toBeGreaterThan(90);
    expect(columns.filter(({ comment }) => !comment)).toEqual([]);
  });

  it('agree with the API on what depends on today', async () => {
    for (const [view, resource, field] of [
      ['rooms', 'rooms', 'occupancy'],
      ['tenancies', 'tenancies', 'status'],
      ['property_leases', 'property-leases', 'status'],
    ]) {
      const rows = await reader.read(`select id, ${field} from ${view}`);
      const records = await service.admin.list(resource);
      const byId = (list) => Object.fromEntries(list.map((one) => [one.id, one[field]]));
      expect(byId(rows)).toEqual(byId(records));
    }
  });

  it.each([
    ['tenancies', ['payment_reference', 'balance', 'deposit_held']],
    ['invoices', ['status', 'total', 'outstanding']],
    ['receipts', ['status', 'amount', 'unallocated']],
    ['adjustments', ['kind', 'amount', 'outstanding']],
    ['settlements', ['balance', 'refund', 'still_owed']],
    ['bills', ['status', 'amount', 'outstanding']],
    ['payments', ['status', 'bill_id', 'amount']],
    ['commissions', ['status', 'agent_id', 'amount']],
  ])('agree with the API on the money of %s', async (view, fields) => {
    const rows = await reader.read(`select ${fields.join()} from ${view} order by display_id`);
    const asText = (value) => (typeof value === 'number' ? value.toFixed(2) : value);
    const records = await service.admin.list(view);

    expect(rows).not.toEqual([]);
    expect(rows.map(Object.values)).toEqual(
      records.map((record) => fields.map((field) => asText(record[field]))),
    );
  });

  it("itemise each invoice, and add up a settlement's deductions", async () => {
    const lines = await reader.read(
      'select line, description, amount from invoice_lines order by invoice_id, line',
    );

    expect(lines.map(Object.values)).toEqual([
      ['1', 'A new key', '25.10'],
      ['2', 'Cleaning', '100.00'],
      ['1', 'A lost card', '15.00'],
    ]);
    expect(await reader.read('select deducted from settlements')).toEqual([{ deducted: '15.00' }]);
  });

  it('hold no deleted record, no ID document, and no ID or bank number', async () => {
    const rows = await everything();
    const text = JSON.stringify(rows);
    const { rows: gone } = await sql`
      select distinct record_id from events where type like '%Deleted'`.execute(service.db);
    const names = reportingObjects.flatMap(({ columns }) => Object.keys(columns));

    expect(gone).toHaveLength(7);
    expect(gone.filter(({ record_id }) => text.includes(record_id))).toEqual([]);
    expect(rows.documents.map((row) => row.display_id).sort()).toEqual(['D-0001', 'D-0002']);
    expect(text).not.toMatch(/S1234567D|0012345678|G7654321X/);
    expect(names.filter((name) => maskedNames.has(name))).toEqual([]);
  });

  it('stay whole, and keep nobody waiting, at every step of a rebuild', async () => {
    const before = await everything();
    const records = service.app.get(RecordReader);
    const replay = records.replay.bind(records);
    const seen = [];
    jest.spyOn(records, 'replay').mockImplementation(async function* (...parameters) {
      for await (const page of replay(...parameters)) {
        // The first look finds the tables emptied, and the second half filled.
        for (const half of [page.slice(0, 10), page.slice(10)]) {
          seen.push(await everything());
          yield half;
        }
      }
    });

    await service.app.get(Writer).rebuild();

    expect(before.rooms).toHaveLength(5);
    expect(seen.length).toBeGreaterThan(1);
    for (const rows of [...seen, await everything()]) expect(rows).toEqual(before);
  });
});

describe('the login', () => {
  const codeOf = (statement) =>
    reader.read(statement).then(
      () => 'allowed',
      (error) => error.code,
    );
  const DENIED = '42501';
  const NOT_UPDATABLE = '55000';

  it('can read no table outside the schema', async () => {
    const { rows } = await sql`
      select format('%I.%I', table_schema, table_name) as name from information_schema.tables
      where table_schema not in ('reporting', 'pg_catalog', 'information_schema')
    `.execute(service.db);
    const tables = [...rows.map(({ name }) => name), 'pg_authid'];

    expect(tables).toEqual(expect.arrayContaining(['public.events', 'public.staff']));
    for (const table of tables) {
      expect([table, await codeOf(`select from ${table}`)]).toEqual([table, DENIED]);
    }
  });

  it('can write nothing, even in a session that is not read-only', async () => {
    await reader.read('set default_transaction_read_only = off');

    for (const view of views) {
      expect([DENIED, NOT_UPDATABLE]).toContain(await codeOf(`delete from ${view}`));
    }
    for (const statement of [
      "update public.staff set role = 'admin'",
      'delete from public.rooms',
      'truncate public.events',
      'drop view rooms',
      'create table reporting.mine ()',
      'create table public.mine ()',
      'create temporary table mine ()',
      'create schema mine',
      'create role mine',
      'select lo_create(0)',
    ]) {
      expect([statement, await codeOf(statement)]).toEqual([statement, DENIED]);
    }
  });

  it('still reads after an upgrade has made the views again', async () => {
    const before = await everything();
    const identity = () => reader.read("select 'rooms'::regclass::oid");
    const oldIdentity = await identity();
    await sql`comment on schema reporting is 'An earlier release'`.execute(service.db);

    await service.restart();

    expect(await identity()).not.toEqual(oldIdentity);
    expect(await everything()).toEqual(before);
  });

  it('loses its sessions with a new password', async () => {
    const url = await service.app.get(ReportingLogin).ensure({ newPassword: true });

    expect(url).not.toBe(reader.url);
    await expect(reader.read('select pg_sleep(20)')).rejects.toThrow(/terminat|connection error/);
  });

  it("never takes over somebody else's role", async () => {
    const role = sql.id(new URL(reader.url).username);
    await sql`comment on role ${role} is null`.execute(service.db);

    await expect(service.app.get(ReportingLogin).ensure()).rejects.toThrow('did not make');
  });
});
