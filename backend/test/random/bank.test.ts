import { jest } from '@jest/globals';
import fc from 'fast-check';
import { booksOf } from '../books.js';
import { useService } from '../service.js';
import { bankAction, KINDS_OF_BANK_ACTION } from './bank-actions.js';
import { Reconciler } from './reconciler.js';
import { CHANGES_OF_STAY, runRent } from './money-actions.js';
import {
  cents,
  expectBalancesToAgree,
  expectJournalToBalance,
  live,
  pickerFor,
  readBooks,
  total,
} from './read-books.js';
import { BankModel } from './bank-model.js';

const service = useService();
const books = booksOf(service);
jest.setTimeout(1_800_000);

const SEED = Number(process.env.TEST_SEED ?? 2026);
const RUNS = Number(process.env.TEST_RUNS ?? 6);

const DECISIONS = ['record', 'link', 'return'].map((action) => `${action} as suggested`);

const receiptsOn = (reference, receipts) =>
  receipts.filter((receipt) => receipt.tenancy.payment_reference === reference);

/** Lines may still wait, but no tenant is ever credited with more than they have sent. */
function expectNothingDoubled(money, { receipts }) {
  const counted = receipts.filter((receipt) => receipt.status !== 'void' || receipt.is_returned);

  for (const [reference, sent] of Object.entries(money.sent)) {
    expect(total(receiptsOn(reference, counted), 'amount')).toBeLessThanOrEqual(sent);
  }
}

function expectBooksToShow(money, lines, { journal, receipts, bills }) {
  const balanceOf = (account) =>
    total(
      journal.filter((line) => line.account === account),
      'amount',
    );

  expect(lines.map((line) => [line.description, cents(line.amount), line.status]).sort()).toEqual(
    money.lines.map((line) => [line.description, line.cents, 'matched']).sort(),
  );
  // The books keep cash in the same account.
  expect(balanceOf('bank') - money.cashInHand).toBe(money.bankBalance);
  expect(balanceOf('bank_charges')).toBe(money.bankCharges);
  expect(total(bills, 'outstanding')).toBe(money.refundsDue);

  for (const reference of Object.keys(money.sent)) {
    expect(total(receiptsOn(reference, live(receipts)), 'amount')).toBe(money.paidBy(reference));
  }
}

it("agrees with the bank once every line is dealt with, and with each tenant's own count", async () => {
  const action = fc.oneof(
    { arbitrary: bankAction, weight: 5 },
    { arbitrary: fc.oneof(runRent, ...CHANGES_OF_STAY), weight: 1 },
  );
  const [accepted, seen] = [new Set(), new Set()];

  const agrees = fc.asyncProperty(
    fc.array(action, { minLength: 50, maxLength: 50 }),
    async (steps) => {
      const { property, rooms } = await books.newHome(['CMR', 'CMR', 'CMR', 'MBR']);
      for (const room of rooms.slice(0, 3)) {
        const tenants = [{ contact_first_name: 'Tenant' }];
        await books.letRoom({ end_date: '2026-02-28', tenants }, room);
      }
      await books.run('2026-01');

      const { admin } = service;
      const money = new BankModel();
      const reconciler = new Reconciler(admin, money, `Account of ${property.property_code}`, seen);

      for (const { name, request, run } of steps) {
        const pick = await pickerFor(service, property);
        if (request) expect((await admin.send(...request(pick))).status).toBeLessThan(500);
        else if (await run({ admin, money, reconciler, pick })) accepted.add(name);

        if (name === 'import') expectNothingDoubled(money, await readBooks(service, property));
      }

      await reconciler.importStatement(999, false);
      await reconciler.reconcile();

      const all = await readBooks(service, property);
      expectBooksToShow(money, await reconciler.storedLines(), all);
      expectJournalToBalance(all);
      expectBalancesToAgree(all);
    },
  );
  await fc.assert(agrees, { seed: SEED, numRuns: RUNS, endOnFailure: true });

  expect(accepted.size).toBe(KINDS_OF_BANK_ACTION);
  expect([...seen]).toEqual(expect.arrayContaining(['matched by itself', ...DECISIONS]));
  expect((await service.verify()).differences).toEqual([]);
});
