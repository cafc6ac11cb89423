import { jest } from '@jest/globals';
import fc from 'fast-check';
import { booksOf } from '../books.js';
import { useService } from '../service.js';
import {
  cents,
  expectBalancesToAgree,
  expectJournalToBalance,
  live,
  pickerFor,
  readBooks,
  total,
} from './read-books.js';
import { forgiveness, letOnTerms, TERMS_ACTION_NAMES, termsAction } from './terms-actions.js';
import { billedDays, chargeOwed, rentOwed, sumOfValues } from './terms-model.js';

const service = useService();
const books = booksOf(service);
jest.setTimeout(1_800_000);

const SEED = Number(process.env.TEST_SEED ?? 2026);
const RUNS = Number(process.env.TEST_RUNS ?? 12);

/** The last run's month. It is after every date that the steps give, renewals apart. */
const THROUGH = '2027-06';
const LEASE = {
  start_date: '2026-01-10',
  end_date: '2026-06-20',
  monthly_rent: 4200,
  bill_from: null,
};

async function coveredByMonth(table, column, id) {
  const rows = await service.db
    .selectFrom(table)
    .select(({ fn }) => ['month', fn.sum('rent_covered').as('rent')])
    .where(column, '=', id)
    .groupBy('month')
    .having(({ fn }) => fn.sum('rent_covered'), '<>', 0)
    .execute();
  return Object.fromEntries(rows.map(({ month, rent }) => [month, cents(rent)]));
}

/** A discount may be left over only if the invoices since its days have nothing more to take it from. */
function expectNoRoomFor(discount, chain, { invoices, journal }) {
  const lastDay =
    discount.frequency === 'once' ? discount.start_date : (discount.end_date ?? '9999');
  const days = chain.flatMap((tenancy, place) =>
    billedDays(tenancy, THROUGH).map((one) => ({ ...one, place })),
  );
  // A rolling tenancy has invoices to come, so there the rest only carries forward.
  const isRolling = chain.findLast((tenancy) => !tenancy.cancelled_on).rolling;
  const since = (!isRolling && days.find(({ day }) => day >= lastDay)) || days.at(-1);

  for (const { id, tenancy_id, month } of live(invoices)) {
    const place = chain.findIndex((tenancy) => tenancy.id === tenancy_id);
    if (place < since.place || (place === since.place && month < since.month)) continue;

    const income = journal.filter(
      (line) => line.source_id === id && line.account_type === 'income',
    );
    expect(total(income, 'amount')).toBe(0);
  }
}

async function expectEachDayBilledOnce(all, property) {
  const charges = await service.admin.list('charges', {
    filter: { property_id: property.id },
    range: [0, 999],
  });
  const tenancies = all.tenancies.toSorted((a, b) => a.tenancy_id.localeCompare(b.tenancy_id));
  const income = { rent_income: 0, other_income: 0 };

  for (const tenancy of tenancies) {
    const owed = rentOwed(tenancy, THROUGH);
    expect(await coveredByMonth('invoices', 'tenancy_id', tenancy.id)).toEqual(owed);
    income.rent_income += sumOfValues(owed);
  }

  for (const charge of charges) {
    const account = tenancies.filter(
      (one) => one.payment_reference === charge.tenancy.payment_reference,
    );
    const chain = account.slice(account.findIndex(({ id }) => id === charge.tenancy_id));
    const [owed, billed] = [chargeOwed(charge, chain, THROUGH), cents(charge.billed)];

    if (owed < billed && billed <= 0) expectNoRoomFor(charge, chain, all);
    else expect(billed).toBe(owed);
    income[charge.amount < 0 ? 'rent_income' : 'other_income'] += billed;
  }

  for (const [account, amount] of Object.entries(income)) {
    expect(
      total(
        all.journal.filter((line) => line.account === account),
        'amount',
      ) + amount,
    ).toBe(0);
  }

  const lease = await service.admin.read(`property-leases/${property.lease.id}`);
  expect(await coveredByMonth('bills', 'lease_id', lease.id)).toEqual(rentOwed(lease, THROUGH));
}

const termsOfInvoice = ({ month, due_date, lines }) => ({ month, due_date, lines });

/** Runs the rent, which has to issue just what the schedules promised. */
async function runAsScheduled(property) {
  const tenancies = await service.admin.list('tenancies', { filter: { property_id: property.id } });
  const schedules = await Promise.all(
    tenancies.map(({ id }) => service.admin.read(`tenancies/${id}/schedule`)),
  );
  const run = await books.run(THROUGH);

  for (const [place, tenancy] of tenancies.entries()) {
    const promised = schedules[place].invoices.filter(
      (one) => !one.invoice_id && one.month <= THROUGH,
    );
    const issued = (
      await service.admin.list('invoices', {
        filter: { tenancy_id: tenancy.id },
        sort: ['id', 'ASC'],
        range: [0, 999],
      })
    ).filter(({ run_id }) => run_id === run.id);
    expect(issued.map(termsOfInvoice)).toEqual(promised.map(termsOfInvoice));
    for (const { due_date } of issued)
      expect(due_date <= (tenancy.end_date ?? due_date)).toBe(true);
  }
  expect(await books.run(THROUGH)).toMatchObject({ count: 0, bill_count: 0 });
}

async function play(action, runs, check) {
  const steps = fc.tuple(
    letOnTerms(0),
    letOnTerms(1),
    fc.array(action, { minLength: 45, maxLength: 45 }),
  );
  const accepted = new Set();

  const holds = fc.asyncProperty(steps, async (sequence) => {
    const { property } = await books.newHome(['CMR', 'CMR', 'CMR', 'MBR'], LEASE);
    for (const { name, request } of sequence.flat()) {
      const { status, body } = await service.admin.send(
        ...request(await pickerFor(service, property)),
      );
      expect(status).toBeLessThan(500);
      expect(body.message).not.toBe('This change conflicts with another record');
      if (status < 300) accepted.add(name);
    }

    await runAsScheduled(property);
    const all = await readBooks(service, property);
    expectJournalToBalance(all);
    expectBalancesToAgree(all);
    for (const { total, credited, credit_notes } of all.invoices) {
      expect(
        Math.min(total - credited, ...credit_notes.map(({ amount }) => amount)),
      ).toBeGreaterThanOrEqual(0);
    }
    await check?.(all, property);
  });
  await fc.assert(holds, { seed: SEED, numRuns: runs, endOnFailure: true });
  return accepted;
}

it('bills each day once on any terms, however runs and changes interleave', async () => {
  const accepted = await play(termsAction, RUNS, expectEachDayBilledOnce);

  expect(TERMS_ACTION_NAMES.filter((name) => !accepted.has(name))).toEqual([]);
  expect((await service.verify()).differences).toEqual([]);
});

it('keeps every invoice at or above zero when some of it has been forgiven', async () => {
  const accepted = await play(
    fc.oneof({ arbitrary: termsAction, weight: 4 }, forgiveness),
    Math.ceil(RUNS / 3),
  );

  expect(accepted).toContain('credit invoices');
});
