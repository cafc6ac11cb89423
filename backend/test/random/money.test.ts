import { jest } from '@jest/globals';
import fc from 'fast-check';
import { addDays, dayInSingapore } from '#common/calendar';
import { firstDayOf, lastDayOf } from '#common/months';
import { depositHeld } from '#modules/leasing';
import { booksOf, column } from '../books.js';
import { useService } from '../service.js';
import {
  cents,
  expectBalancesToAgree,
  expectCostsToAgree,
  expectJournalToBalance,
  live,
  pickerFor,
  readBooks,
  total,
} from './read-books.js';
import { ACTION_NAMES, letRoom, moneyAction, runRent } from './money-actions.js';

const service = useService();
const books = booksOf(service);
jest.setTimeout(1_800_000);

const SEED = Number(process.env.TEST_SEED ?? 2026);
const RUNS = Number(process.env.TEST_RUNS ?? 12);

/** Every other home is leased from the middle of a month, so that tenancies run outside its lease. */
const LEASES = [{}, { start_date: '2026-03-16' }].map((lease) => ({
  ...lease,
  // A low rent, so that a landlord's share of a repair spills over several months.
  monthly_rent: 150,
  minor_repair_cap: 200,
  bill_from: '2026-01-01',
}));

/** Counts the days one by one, without the product's own arithmetic. */
function rentByCountingDays({ start_date, end_date, bill_from, monthly_rent }) {
  const days = {};
  for (let day = start_date; day <= end_date; day = addDays(day, 1)) {
    if (day >= (bill_from ?? day)) days[day.slice(0, 7)] = (days[day.slice(0, 7)] ?? 0) + 1;
  }

  const rents = Object.entries(days).map(([month, count]) => {
    const length = new Date(Date.UTC(month.slice(0, 4), month.slice(5), 0)).getUTCDate();
    return [month, Math.round((cents(monthly_rent) * count) / length)];
  });
  return Object.fromEntries(rents.filter(([, rent]) => rent > 0));
}

async function expectEachDayBilledOnce({ tenancies, invoices, journal }) {
  for (const tenancy of tenancies) {
    const covered = await service.db
      .selectFrom('invoices')
      .select(({ fn }) => ['month', fn.sum('rent_covered').as('rent')])
      .where('tenancy_id', '=', tenancy.id)
      .groupBy('month')
      .having(({ fn }) => fn.sum('rent_covered'), '<>', 0)
      .execute();
    const due = tenancy.cancelled_on ? {} : rentByCountingDays(tenancy);

    // Rent that staff have forgiven stays forgiven, and stands for its days whatever the terms become.
    const forgiven = {};
    for (const { tenancy_id, kind, month, credit_notes } of live(invoices)) {
      if (tenancy_id !== tenancy.id || !kind.startsWith('rent')) continue;
      for (const note of credit_notes.filter(({ reason }) => reason === 'A reason')) {
        forgiven[month] = (forgiven[month] ?? 0) + cents(note.amount);
        due[month] = Math.max(due[month] ?? 0, forgiven[month]);
      }
    }
    expect(Object.fromEntries(covered.map((one) => [one.month, cents(one.rent)]))).toEqual(due);

    const earned = journal.filter(
      (line) => line.tenancy_id === tenancy.id && line.account === 'rent_income',
    );
    const sum = (rents) => Object.values(rents).reduce((all, rent) => all + rent, 0);
    expect(sum(due) - sum(forgiven) + total(earned, 'amount')).toBe(0);
  }
}

/** After the last month of any tenancy, the reports have to show what the tenancies do. */
async function expectReportsToAgree({ tenancies, journal }) {
  const own = async (name, month = '2030-12') =>
    (await service.admin.read(`reports/${name}?month=${month}`)).filter(
      (row) => row.property_id === tenancies[0].property_id,
    );
  const [arrears, deposits] = [await own('aged-arrears'), await own('deposits-held')];

  for (const { id, balance } of tenancies) {
    expect(arrears.find((row) => row.tenancy_id === id)?.balance ?? 0).toBe(balance);
  }
  expect(total(deposits, 'deposit_held')).toBe(total(tenancies, 'deposit_held'));

  const oneByOne = await service.db
    .selectFrom('tenancies')
    .select(['id', depositHeld('2030-12-31').as('held')])
    .where('property_id', '=', tenancies[0].property_id)
    .execute();
  for (const { id, held } of oneByOne) {
    expect(deposits.find((row) => row.tenancy_id === id)?.deposit_held ?? 0).toBe(held);
  }

  const inMarch = journal.filter((line) => line.month === '2026-03');
  const rent = inMarch.filter((line) => line.account === 'rent_income');
  const results = inMarch.filter((line) => /income|cost/.test(line.account_type));
  expect(total(await own('rent-roll', '2026-03'), 'rent_billed') + total(rent, 'amount')).toBe(0);
  expect(total(await own('property-margin', '2026-03'), 'margin') + total(results, 'amount')).toBe(
    0,
  );
}

/** These reports skip cleared debts or read running totals, and must still give the plain sums. */
async function expectOptimizedReportsToAgree(month) {
  const lines = await service.db
    .selectFrom('journal')
    .selectAll()
    .where('month', '<=', month)
    .execute();
  const sumsBy = (rows, key, amount) => {
    const sums = {};
    for (const row of rows) sums[row[key]] = (sums[row[key]] ?? 0) + cents(row[amount]);
    return Object.fromEntries(Object.entries(sums).filter(([, sum]) => sum !== 0));
  };
  const report = (name) => service.admin.read(`reports/${name}?month=${month}`);

  const receivable = lines.filter((line) => line.account === 'receivable');
  expect(sumsBy(await report('aged-arrears'), 'tenancy_id', 'balance')).toEqual(
    sumsBy(receivable, 'tenancy_id', 'amount'),
  );
  expect(sumsBy(await report('trial-balance'), 'account', 'closing')).toEqual(
    sumsBy(lines, 'account', 'amount'),
  );
}

/** The overview is of every home so far, and so has to be the sum of all the reports' rows. */
async function expectOverviewToAgree(month) {
  const report = (name) => service.admin.read(`reports/${name}?month=${month}`);
  const overview = await service.admin.read(`overviews/financial?month=${month}`);
  const { billed, collected, margin } = overview.months.at(-1);
  const aged = await report('aged-arrears');

  expect(cents(billed)).toBe(total(await report('xero-invoices'), 'amount'));
  expect(cents(collected)).toBe(total(await report('rent-roll'), 'received'));
  expect(cents(margin)).toBe(total(await report('property-margin'), 'margin'));
  expect(cents(overview.deposits.held)).toBe(total(await report('deposits-held'), 'deposit_held'));
  expect(cents(overview.arrears.balance)).toBe(total(aged, 'balance'));
  expect(cents(overview.arrears.overdue)).toBe(
    total(aged, 'balance') - total(aged, 'credit') - total(aged, 'not_yet_due'),
  );

  const sheet = await report('balance-sheet');
  const inSheet = (key, value) =>
    total(
      sheet.filter((row) => row[key] === value),
      'amount',
    );
  const inCredit = (await report('aged-arrears-by-account')).filter((row) => row.balance < 0);

  expect(inSheet('account_type', 'asset')).toBe(
    inSheet('account_type', 'liability') + inSheet('account_type', 'equity'),
  );
  expect(inSheet('account', 'tenant_credit') + total(inCredit, 'balance')).toBe(0);
}

/** Goes through every room on every day, without the product's own arithmetic. */
function countRoomDays({ rooms, leases, tenancies }, first, last) {
  const counts = { let_days: 0, available_days: 0 };

  for (let day = first; day <= last; day = addDays(day, 1)) {
    const runs = ({ start_date, end_date }) => start_date <= day && day <= end_date;
    for (const { id, property_id } of rooms) {
      const isLet = tenancies.some((one) => one.room_id === id && runs(one));
      const isLeased = leases.some((one) => one.property_id === property_id && runs(one));
      if (isLet) counts.let_days++;
      if (isLet || isLeased) counts.available_days++;
    }
  }
  return counts;
}

/** The operational overview, the occupancy report and the vacancies all follow from the tenancies. */
async function expectOccupancyToAgree() {
  const all = (table) => service.db.selectFrom(table).selectAll().execute();
  const portfolio = {
    rooms: await all('rooms'),
    leases: await all('property_leases'),
    tenancies: (await all('tenancies')).filter((one) => !one.cancelled_on),
  };
  const { today, months } = await service.admin.read('overviews/operational');

  // The overview's year moves with the clock, so March is checked whether or not it is in it.
  for (const month of new Set(['2026-03', ...column(months, 'month')])) {
    const counted = countRoomDays(portfolio, firstDayOf(month), lastDayOf(month));
    const rows = await service.admin.read(`reports/occupancy?month=${month}`);
    const sum = (name) => column(rows, name).reduce((days, more) => days + more, 0);

    expect({ let_days: sum('let_days'), available_days: sum('available_days') }).toEqual(counted);
    for (const shown of months.filter((one) => one.month === month)) {
      expect(shown).toMatchObject(counted);
    }
  }

  const { let_days, available_days } = countRoomDays(portfolio, dayInSingapore(), dayInSingapore());
  expect(today).toMatchObject({ let_rooms: let_days, available_rooms: available_days });

  for (const { property_id, let_rooms, available_rooms } of today.properties) {
    const filter = { property_id, empty_now: true };
    const empty = await service.admin.list('tenant-vacancies', { filter });
    expect(empty).toHaveLength(available_rooms - let_rooms);
  }
}

it('keeps the books consistent through any sequence of steps', async () => {
  const steps = fc.tuple(
    fc.array(letRoom, { minLength: 3, maxLength: 3 }),
    runRent,
    fc.array(moneyAction, { minLength: 50, maxLength: 50 }),
  );
  const accepted = new Set();
  let homes = 0;

  const booksAreWhole = fc.asyncProperty(steps, async (sequence) => {
    const { property } = await books.newHome(['CMR', 'CMR', 'CMR', 'MBR'], LEASES[homes++ % 2]);
    for (const title of ['Aircon', 'Heater', 'Sink']) {
      await service.admin.create('maintenance', { title, property_id: property.id });
    }

    for (const [place, { name, request }] of sequence.flat().entries()) {
      const { status, body } = await service.admin.send(
        ...request(await pickerFor(service, property)),
      );
      expect(status).toBeLessThan(500);
      expect(body.message).not.toBe('This change conflicts with another record');
      if (status < 300) accepted.add(name);
      if (place % 10 !== 9) continue;

      const soFar = await readBooks(service, property);
      expectBalancesToAgree(soFar);
      expectCostsToAgree(soFar);
    }

    await books.run('2027-12');
    const all = await readBooks(service, property);
    expectJournalToBalance(all);
    expectBalancesToAgree(all);
    expectCostsToAgree(all);
    await expectEachDayBilledOnce(all);
    await expectReportsToAgree(all);
    for (const month of ['2026-03', '2026-12']) {
      await expectOptimizedReportsToAgree(month);
      await expectOverviewToAgree(month);
    }
  });
  await fc.assert(booksAreWhole, { seed: SEED, numRuns: RUNS, endOnFailure: true });

  // No later sequence changes an earlier home, so one look covers them all.
  await expectOccupancyToAgree();
  expect(ACTION_NAMES.filter((name) => !accepted.has(name))).toEqual([]);
  expect((await service.verify()).differences).toEqual([]);
});
