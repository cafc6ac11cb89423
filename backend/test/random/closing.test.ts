import { jest } from '@jest/globals';
import fc from 'fast-check';
import { booksOf } from '../books.js';
import { moneyOfMonth } from '../closed-months.js';
import { useService } from '../service.js';
import { letRoom, moneyAction, runRent } from './money-actions.js';
import {
  cents,
  expectBalancesToAgree,
  expectCostsToAgree,
  expectJournalToBalance,
  pickerFor,
  readBooks,
  total,
} from './read-books.js';

const service = useService();
const books = booksOf(service);
jest.setTimeout(1_800_000);

const SEED = Number(process.env.TEST_SEED ?? 2026);
const RUNS = Number(process.env.TEST_RUNS ?? 3);

const LEASE = { monthly_rent: 150, minor_repair_cap: 200, bill_from: '2026-01-01' };
const MONTHS = ['2026-01', '2026-02', '2026-03', '2026-04', '2026-05'];

/** A month to close or, if it is closed, to reopen, and the steps that follow. */
const round = fc.tuple(
  fc.constantFrom(...MONTHS),
  fc.array(moneyAction, { minLength: 15, maxLength: 15 }),
);

async function take(steps, property) {
  for (const { request } of steps) {
    const { status } = await service.admin.send(...request(await pickerFor(service, property)));
    expect(status).toBeLessThan(500);
  }
}

async function expectReportsToAgree(month) {
  const report = (name) => service.admin.read(`reports/${name}?month=${month}`);
  const { months, arrears } = await service.admin.read(`overviews/financial?month=${month}`);
  const receivable = (await report('trial-balance')).filter((row) => row.account === 'receivable');

  expect(total(await report('billed'), 'billed')).toBe(cents(months.at(-1).billed));
  expect(total(await report('collected'), 'collected')).toBe(cents(months.at(-1).collected));
  expect(total(await report('rent-roll'), 'received')).toBe(cents(months.at(-1).collected));
  expect(total(receivable, 'closing')).toBe(cents(arrears.balance));
}

it('changes no figure of a closed month, through any sequence of steps', async () => {
  const sequences = fc.tuple(
    fc.array(letRoom, { minLength: 3, maxLength: 3 }),
    runRent,
    fc.array(round, { minLength: 4, maxLength: 4 }),
  );
  /** The figures of each closed month, as they were when it was closed. */
  const kept = new Map();

  async function closeOrReopen(chosen) {
    const isClosed = kept.has(chosen);
    await service.admin.create(`months/${chosen}/${isClosed ? 'reopen' : 'close'}`, {
      reason: 'A reason',
    });

    for (const month of MONTHS) {
      if (isClosed && month >= chosen) kept.delete(month);
      if (!isClosed && month <= chosen && !kept.has(month)) {
        kept.set(month, await moneyOfMonth(service, month));
      }
    }
  }

  const closedMonthsHold = fc.asyncProperty(sequences, async ([lettings, run, rounds]) => {
    const { property } = await books.newHome(['CMR', 'CMR', 'CMR', 'MBR'], LEASE);
    await service.admin.create('maintenance', { title: 'Aircon', property_id: property.id });
    await take([...lettings, run], property);

    for (const [chosen, steps] of rounds) {
      await closeOrReopen(chosen);
      await take(steps, property);

      for (const [month, money] of kept) expect(await moneyOfMonth(service, month)).toEqual(money);
      const all = await readBooks(service, property);
      expectJournalToBalance(all);
      expectBalancesToAgree(all);
      expectCostsToAgree(all);
    }
    for (const month of [...MONTHS, '2026-06']) await expectReportsToAgree(month);
    if (kept.has(MONTHS[0])) await closeOrReopen(MONTHS[0]);
  });
  await fc.assert(closedMonthsHold, { seed: SEED, numRuns: RUNS, endOnFailure: true });

  expect((await service.verify()).differences).toEqual([]);
});
