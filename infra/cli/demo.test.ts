import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '../../backend/test/client.js';
import { eventually } from '../../backend/test/eventstore/eventually.js';
import { portalOf } from '../../backend/test/portal.js';
import { unzip } from '../../backend/test/zip.js';
import { dayInSingapore, daysBetween } from '../../common/calendar.js';
import { monthOf, shiftMonth } from '../../common/months.js';
import { signIn } from '../test/api.js';
import { ADMIN, cleanUp, launch, runCli, temporaryFolder, until } from '../test/launcher.js';

const UNUSED_STORE = 'postgres://127.0.0.1:1/never';

let dataDir;
let made;
let admin;

const startDemo = (more = {}) =>
  launch(['start', '--demo'], { DATA_DIR: dataDir, DATABASE_URL: UNUSED_STORE, ...more });

// Seeding is slow, so all the tests share one demo. Its first seeding is interrupted on purpose.
beforeAll(async () => {
  dataDir = temporaryFolder();
  const interrupted = startDemo();
  await until(() => existsSync(join(dataDir, 'demo/files/keys')));
  await interrupted.stop('SIGKILL');

  made = startDemo({ ADMIN_PASSWORD: ADMIN.password });
  admin = await new Client(await made.ready(300_000)).signIn(ADMIN);
}, 420_000);

afterAll(cleanUp);

it('has about twenty homes and a hundred rooms, most of them lived in', async () => {
  const rooms = await admin.list('rooms');
  const countOf = (occupancy) => rooms.filter((room) => room.occupancy === occupancy).length;

  expect(await admin.list('properties')).toHaveLength(20);
  expect(rooms).toHaveLength(100);
  expect(countOf('Occupied')).toBeGreaterThan(65);
  expect(countOf('Vacant') + countOf('Reserved')).toBeGreaterThan(4);
});

it('opens the portal of a tenant in arrears', async () => {
  const { tenancy } = (await admin.list('account-arrears')).find(({ is_former }) => !is_former);
  const demo = { url: admin.url, admin, anonymous: new Client(admin.url) };
  const portal = await portalOf(demo, tenancy.tenant);

  expect((await portal.read('portal/account')).overdue).toBeGreaterThan(0);
  expect((await portal.read('portal/invoices')).length).toBeGreaterThan(0);
});

it('has two years of history, by several colleagues', async () => {
  const [created] = await admin.read('properties/P-0001/history');
  const ended = await admin.list('tenancies', { filter: { status: 'ended' } });

  expect(daysBetween(dayInSingapore(new Date(created.at)), dayInSingapore())).toBeGreaterThan(729);
  expect(ended.length).toBeGreaterThan(50);
  expect(new Set(ended.map((tenancy) => tenancy.system_created_by)).size).toBe(3);
});

it('has a year of books, with every kind of record in every state', async () => {
  const countOf = async (resource, filter) => (await admin.list(resource, { filter })).length;
  const expected = {
    invoices: ['overdue', 'paid', 'written_off', 'void'],
    receipts: ['posted', 'void'],
    settlements: ['posted'],
    bills: ['open', 'paid'],
    commissions: ['pending', 'approved', 'paid'],
    'late-fees': ['charged', 'waived'],
    'bank-lines': ['suggested', 'unmatched', 'matched', 'ignored', 'categorised', 'transferred'],
    'payment-batches': ['awaiting_approval', 'paid'],
  };
  for (const [resource, statuses] of Object.entries(expected)) {
    for (const status of statuses) {
      expect([resource, status, await countOf(resource, { status })]).not.toContain(0);
    }
  }

  const runs = await admin.list('rent-runs');
  expect(new Set(runs.map((run) => run.month)).size).toBe(12);
  expect(await countOf('invoices', { kind: 'utilities' })).toBeGreaterThan(20);
});

describe('its months', () => {
  let closed;
  let firstOpen;

  beforeAll(async () => {
    closed = await admin.list('months', { filter: { status: 'closed' } });
    firstOpen = shiftMonth(closed[0].month, 1);
  });

  const bankAccounts = async () =>
    (await admin.list('money-accounts')).filter(({ is_cash }) => !is_cash);
  const reconciliationOf = ({ id }, month) =>
    admin.read(`money-accounts/${id}/reconciliation?month=${month}`);
  const report = (name, month) => admin.read(`reports/${name}?month=${month}`);

  it('were closed in their turn, with a clean checklist and two banks that agree', async () => {
    const accounts = await bankAccounts();
    expect(accounts).toHaveLength(2);
    expect(firstOpen >= shiftMonth(monthOf(dayInSingapore()), -1)).toBe(true);

    for (const { month, closings } of closed.slice(0, 3)) {
      expect(closings).toMatchObject([{ action: 'closed', month, open_items: [] }]);
      expect(monthOf(dayInSingapore(new Date(closings[0].at)))).toBe(shiftMonth(month, 1));

      for (const account of accounts) {
        const agreed = await reconciliationOf(account, month);
        expect(agreed).toMatchObject({ status: 'agreed', groups: [] });
        expect(agreed.book_balance).toBe(agreed.statement_balance);
      }
    }
  });

  it('include one in progress, with lines to work and a credit note that came late', async () => {
    const [main] = (await bankAccounts()).filter(({ is_main }) => is_main);
    expect((await reconciliationOf(main, firstOpen)).unexplained).toBe(0);

    const { checklist } = await admin.read(`months/${monthOf(dayInSingapore())}`);
    expect(checklist.find(({ check }) => check === 'nothing_unmatched').count).toBe(9);

    const waiting = await admin.list('bank-lines', { filter: { status: 'suggested' } });
    const byRule = waiting
      .flatMap((line) => line.other_suggestions)
      .filter(({ reason }) => reason === 'rule');
    expect(byRule.map(({ body }) => body.account).sort()).toEqual([
      'bank_charges',
      'interest_income',
    ]);

    const late = (await report('journal', firstOpen)).filter(
      (line) => line.deferred_from && line.account === 'rent_income',
    );
    expect(late).toMatchObject([
      { kind: 'credit_note', debit: 100, deferred_from: closed[0].month },
    ]);
  });

  it('have overheads, a modest profit, and money in the bank', async () => {
    const amountsIn = async (name) =>
      Object.fromEntries(
        (await report(name, closed[0].month)).map(({ account, amount }) => [account, amount]),
      );
    expect(await amountsIn('profit-and-loss')).toMatchObject({
      office: 1500,
      software: 189,
      salaries: 14_500,
      bank_charges: 35,
      marketing: expect.any(Number),
      interest_income: expect.any(Number),
    });
    expect(await amountsIn('balance-sheet')).toMatchObject({ owner_funds: 60_000 });

    for (const { income, profit } of closed.slice(0, 3)) {
      expect(profit).toBeGreaterThan(0);
      expect(profit).toBeLessThan(income / 5);
    }
    for (const { month } of closed.slice(0, 12)) {
      const balances = await admin.read(`money-accounts/balances?month=${month}`);
      expect(balances.filter(({ balance }) => balance < 0)).toEqual([]);
    }
  });

  it('hold a deposit with every landlord, and the stamp duty of the newer leases', async () => {
    const deposits = await report('landlord-deposits', closed[0].month);
    expect(deposits.length).toBeGreaterThan(17);
    expect(deposits.filter(({ lodged }) => lodged <= 0)).toEqual([]);

    const duties = await admin.list('bills', { filter: { account: 'stamp_duty', status: 'paid' } });
    expect(duties.length).toBeGreaterThan(4);
  });

  it("give an accountant's file in which no Xero code is missing", async () => {
    const { status, content } = await admin.download(`accountant-file?month=${closed[0].month}`);
    expect(status).toBe(200);

    const forXero = Object.entries(await unzip(content)).filter(([path]) =>
      path.startsWith('xero/'),
    );
    expect(forXero.length).toBeGreaterThan(2);
    for (const [, file] of forXero) expect(String(file)).not.toContain('MISSING');
  });

  it('come with recurring bills and rules', async () => {
    const schedules = await admin.list('recurring-bills');
    expect(schedules.filter(({ next_date }) => next_date >= dayInSingapore())).toHaveLength(3);
    expect(await admin.list('bank-rules')).toHaveLength(4);
  });

  it("end with a batch that gives the bank's file once it is approved", async () => {
    const [{ id }] = await admin.list('payment-batches', {
      filter: { status: 'awaiting_approval' },
    });
    await admin.create(`payment-batches/${id}/approve`);
    expect((await admin.download(`payment-batches/${id}/file?format=uob`)).status).toBe(200);
  });
});

it('has a week of tickets, work orders, visits and tasks, and a day of work for its visitor', async () => {
  const statusesOf = async (resource) =>
    [...new Set((await admin.list(resource)).map(({ status }) => status))].sort();

  expect(await statusesOf('tickets')).toEqual(['in_progress', 'open', 'resolved', 'waiting']);
  expect(await statusesOf('maintenance')).toEqual(['done', 'open']);
  expect(await statusesOf('tasks')).toEqual(['done', 'open']);

  const [repair] = await admin.list('maintenance', { filter: { q: 'pump' } });
  expect(repair).toMatchObject({ cost: 480, tenant_share: 100, landlord_share: 280 });

  const { sections } = await admin.read('agenda');
  expect(sections[0].groups.filter(({ total }) => total > 0).length).toBeGreaterThan(2);
});

it('makes a profit on most homes, and a loss on a few', async () => {
  const margins = [];
  for (const { id } of await admin.list('properties')) {
    const { months } = await admin.read(`properties/${id}/money`);
    margins.push(months.reduce((sum, month) => sum + month.margin, 0));
  }
  const atALoss = margins.filter((margin) => margin < 0);

  expect(atALoss.length).toBeGreaterThan(0);
  expect(atALoss.length).toBeLessThan(6);
});

it('has a home in renovation, one whose fit-out has paid back, and a supply that is low', async () => {
  const paybackOf = ({ property_id }) => admin.read(`properties/${property_id}/payback`);
  const renovations = await admin.list('renovations');
  const running = renovations.filter(({ status }) => status === 'in_progress');
  const completed = renovations.filter(({ status }) => status === 'completed');

  expect(running).toMatchObject([{ budget: 5000, spent: 2900, committed: 1600, remaining: 500 }]);
  expect((await Promise.all(completed.map(paybackOf))).map(({ status }) => status)).toEqual(
    expect.arrayContaining(['paid_back', 'expected']),
  );
  expect(await admin.list('supplies', { filter: { is_low: true } })).toHaveLength(1);
});

it('has documents that the worker accepts', async () => {
  const pending = { filter: { processing_status: 'pending' } };
  await eventually(async () => expect(await admin.list('documents', pending)).toEqual([]));

  const documents = await admin.list('documents');
  const kinds = new Set(documents.map((one) => `${one.file_type} ${one.processing_status}`));
  expect([...kinds].sort()).toEqual(['jpg ready', 'pdf ready', 'png ready']);
});

it('replays to the same tables', async () => {
  const { code } = await runCli(['verify'], { DATA_DIR: join(dataDir, 'demo') });
  expect(code).toBe(0);
});

it('is made only once, and apart from real data', async () => {
  await made.stop();

  const reopened = startDemo();
  const url = await reopened.ready();
  const [, password] = /Password: (\S+)/.exec(reopened.stdout);

  expect(reopened.stderr).not.toContain('Making the demo');
  expect((await signIn(url, { ...ADMIN, password })).ok).toBe(true);
  expect(existsSync(join(dataDir, 'postgres'))).toBe(false);
});
