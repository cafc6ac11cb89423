import { jest } from '@jest/globals';
import fc from 'fast-check';
import { RECONCILING_ITEMS } from '#common/reconciliation';
import { column } from '../books.js';
import { newInstallation, startService } from '../service.js';
import { BOOKING_STEPS, expectHeldFeesToAgree } from './booking-actions.js';
import { COMPANY_STEPS } from './company-actions.js';
import { checkerOf, expectNoBillPaidTwice, MONTHS } from './company-checks.js';
import { Company } from './company.js';
import { expectFitOutToAgree, FIT_OUT_STEPS } from './fit-out-actions.js';
import { LINE_STEPS } from './line-actions.js';
import { letRoom, moneyAction, receive, runRent } from './money-actions.js';
import { FAR_MONTH } from './reconciliation-checks.js';

jest.setTimeout(1_800_000);

const SEED = Number(process.env.TEST_SEED ?? 2026);
const RUNS = Number(process.env.TEST_RUNS ?? 1);
const ROUNDS = 3;
const SPARE_ROUNDS = 8;

const COMPANY_ROUND = [...COMPANY_STEPS, ...LINE_STEPS, ...FIT_OUT_STEPS, ...BOOKING_STEPS];

/** Gives a step, or each of a list of steps in its order, a random place in the round. */
function placed(entry) {
  const steps = [entry].flat();
  const places = fc.array(fc.nat(999), { minLength: steps.length, maxLength: steps.length });

  return fc
    .tuple(fc.tuple(...steps), places)
    .map(([taken, at]) =>
      at
        .toSorted((a, b) => a - b)
        .map((place, nth) => ({ ...taken[nth], place, list: column(taken, 'name') })),
    );
}

const shuffled = (entries) =>
  fc.tuple(...entries.map(placed)).map((lists) => lists.flat().sort((a, b) => a.place - b.place));

const round = shuffled([
  ...COMPANY_ROUND,
  letRoom,
  runRent,
  receive,
  ...Array(12).fill(moneyAction),
]);

/** Its steps are taken only where a command of their list has not been accepted yet. */
const spareRound = shuffled(COMPANY_ROUND).map((steps) =>
  steps.map((step) => ({ ...step, isSpare: true })),
);

async function takeSteps(service, steps, seen) {
  const company = new Company(service);
  await company.setUp();
  const check = checkerOf(company, seen);
  let turn = 0;

  async function take({ name, run, request, list = [], isSpare }) {
    // A line that is ignored shows in a reconciliation only if it is not undone too soon.
    const goals = list.includes('ignore') ? [...list, 'ignored'] : list;
    if (isSpare && goals.every((one) => seen.has(one))) return;

    // This is the last chance to see that the closed months have not changed.
    if (name === 'reopen') await check(MONTHS.filter((month) => month <= company.closedThrough));

    const before = { tables: company.tables };
    const eventCount = await service.eventCount();
    if (await (run ? run(company) : company.send(...request(company.pick)))) seen.add(name);
    if ((await service.eventCount()) === eventCount) return;

    await company.reload();
    expectNoBillPaidTwice(company, before);
    await expectFitOutToAgree(company);
    expectHeldFeesToAgree(company);
    // Reading the reports of every month after each step would take too long, so they take turns.
    await check([MONTHS[turn++ % MONTHS.length], FAR_MONTH]);
  }

  for (const [place, step] of steps.entries()) {
    await take(step).catch((cause) => {
      throw new Error(`At step ${place + 1}: ${step}`, { cause });
    });
  }

  await check(MONTHS);
  expect((await service.verify()).differences).toEqual([]);
}

it("keeps the company's books balanced, reconciled and closed, through any sequence of steps", async () => {
  const sequences = fc.tuple(
    fc.tuple(letRoom, letRoom, runRent),
    ...Array(ROUNDS).fill(round),
    ...Array(SPARE_ROUNDS).fill(spareRound),
  );
  const seen = new Set();

  const booksHold = fc.asyncProperty(sequences, async (rounds) => {
    const { settings, remove } = await newInstallation();
    const service = await startService(settings);
    try {
      await takeSteps(service, rounds.flat(), seen);
    } finally {
      await service.stop();
      await remove();
    }
  });
  await fc.assert(booksHold, { seed: SEED, numRuns: RUNS, endOnFailure: true, unbiased: true });

  // Only a match that an earlier release stored can be with another account's line.
  const kinds = Object.keys(RECONCILING_ITEMS).filter((kind) => kind !== 'other_account');
  const names = COMPANY_ROUND.flat().map((one) => fc.sample(one, 1)[0].name);
  expect([...names, ...kinds, 'an imported balance'].filter((name) => !seen.has(name))).toEqual([]);
});
