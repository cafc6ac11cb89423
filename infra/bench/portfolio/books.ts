import { addDays, earlier, type Day } from '#common/calendar';
import { inPages } from '#common/in-pages';
import { firstDayOf, lastDayOf, monthOf, monthParts, shiftMonth, type Month } from '#common/months';
import { MAX_BATCH_BILLS } from '#common/payment-batches';
import {
  ApprovePaymentBatch,
  commissions,
  CreatePaymentBatch,
  CreditInvoice,
  EnterBill,
  MarkPaymentBatchPaid,
  RechargeBill,
  RecordPayment,
  RecordReceipt,
  recurringBills,
  RentRunner,
  SettleDeposit,
  WriteOffDebt,
} from '#modules/billing';
import { payableOn } from '#modules/journal';
import { EndTenancy } from '#modules/leasing';
import { CreateAgent, CreateVendor } from '#modules/people';
import { commandOf } from '#platform/define';
import { idsOf } from '#platform/records';
import { say } from '../../support/programs.js';
import { times, type Entry } from './entry.js';
import type { Stay } from './tenancies.js';

const AGENTS = 20;
const DAYS_TO_SETTLE = 7;
const DEDUCTIONS = [[], [], [{ description: 'Cleaning', amount: 80 }]];

/** Most rent comes on time and some late. One invoice in a hundred is left in arrears. */
async function collectRent(entry: Entry, month: Month): Promise<void> {
  const { db, random, today } = entry;
  const invoices = await db
    .selectFrom('invoices')
    .select(['id', 'tenancy_id', 'total', 'rent_covered', 'due_date'])
    .where('month', '=', month)
    .where('is_open', '=', true)
    .orderBy('number')
    .execute();

  const credited = entry.some(1, invoices).filter(({ rent_covered }) => (rent_covered ?? 0) > 500);
  await entry.each(credited, CreditInvoice, ({ id }) => ({ id, amount: 50, reason: 'Goodwill' }));

  const receipts = entry.some(99, invoices).map(({ tenancy_id, total, due_date }) => {
    const delay = random.percent(10) ? random.between(3, 16) : -random.between(0, 2);
    return { tenancy_id, amount: total, date: addDays(due_date, delay) };
  });
  const received = receipts.filter(({ date }) => date <= today);
  await entry.each(received, RecordReceipt, (receipt) => receipt);
}

async function moveOut(entry: Entry, stays: Stay[], month: Month): Promise<void> {
  const settledOn = ({ end_date }: Stay) => addDays(end_date, DAYS_TO_SETTLE);
  const left = stays.filter(
    (stay) => !stay.isRenewed && monthOf(stay.end_date) === month && settledOn(stay) <= entry.today,
  );
  await entry.each(left, EndTenancy, ({ id, end_date }) => ({ id, move_out_date: end_date }));
  await entry.each(left, SettleDeposit, (stay) => {
    return { id: stay.id, date: settledOn(stay), deductions: entry.random.pick(DEDUCTIONS) };
  });
}

/** Agents bring one new tenancy in ten, for half a month's rent. This month's await approval. */
async function payCommissions(entry: Entry, stays: Stay[], agents: string[], month: Month) {
  const begun = stays.filter(
    ({ start_date, renews }) =>
      !renews && monthOf(start_date) === month && start_date <= entry.today,
  );
  const ids = await entry.each(entry.some(10, begun), commandOf(commissions, 'create'), (stay) => ({
    tenancy_id: stay.id,
    agent_id: entry.random.pick(agents),
    date: stay.start_date,
    amount: stay.monthly_rent / 2,
  }));
  if (month < monthOf(entry.today)) {
    await entry.each(ids, commandOf(commissions, 'approve'), (id) => ({ id }));
  }
}

/** With `isInPaymentBatches`, the landlords are paid in payment batches. */
async function payBills(entry: Entry, until: Day, isInPaymentBatches: boolean): Promise<void> {
  const bills = await entry.db
    .selectFrom('bills')
    .select(['id', 'lease_id', 'due_date', payableOn('bills.id').as('amount')])
    .where('is_open', '=', true)
    .where('due_date', '<=', until)
    .orderBy('number')
    .execute();
  const isBatched = (bill: (typeof bills)[number]) => isInPaymentBatches && bill.lease_id !== null;

  const pages = inPages(idsOf(bills.filter(isBatched)), MAX_BATCH_BILLS);
  const batches = await entry.each(pages, CreatePaymentBatch, (bill_ids) => ({
    bill_ids,
    date: until,
  }));
  await entry.each(batches, ApprovePaymentBatch, (id) => ({ id }));
  await entry.each(batches, MarkPaymentBatchPaid, (id) => ({ id }));

  const single = bills.filter((bill) => !isBatched(bill));
  await entry.each(single, RecordPayment, ({ id, amount, due_date }) => {
    return { bill_id: id, amount, date: due_date };
  });
}

/** A month's utilities for every home, shared among its tenants, and the company's overheads. */
async function enterCosts(entry: Entry, month: Month): Promise<void> {
  const { db, random, today } = entry;
  const [payee_id] = await entry.each([0], CreateVendor, () => ({
    contact_first_name: 'Sample Power',
  }));
  const [period_start, period_end] = [firstDayOf(month), lastDayOf(month)];
  const homes = await db
    .selectFrom('tenancies')
    .select('property_id')
    .distinct()
    .where('start_date', '<=', period_start)
    .where('end_date', '>=', period_end)
    .execute();

  const bills = await entry.each(homes, EnterBill, ({ property_id }, index) => ({
    property_id,
    payee_id,
    period_start,
    period_end,
    date: period_end,
    category: 'utilities',
    reference: `U${index}`,
    amount: random.between(200, 450),
  }));
  await entry.each(bills, RechargeBill, (id) => ({ id }));

  await entry.each(times(10), commandOf(recurringBills, 'create'), (index) => ({
    payee_id,
    overhead: true,
    account: 'office',
    amount: 100 + index,
    description: `Subscription ${index + 1}`,
    first_date: firstDayOf(shiftMonth(monthOf(today), 2)),
  }));
}

/** Those who left over three months ago and still owe. */
async function writeOffDebts(entry: Entry): Promise<void> {
  const debtors = await entry.db
    .selectFrom('settlements')
    .innerJoin('invoices', 'invoices.tenancy_id', 'settlements.tenancy_id')
    .select('settlements.tenancy_id as id')
    .distinct()
    .where('invoices.is_open', '=', true)
    .where('settlements.date', '<', addDays(entry.today, -90))
    .execute();
  await entry.each(debtors, WriteOffDebt, ({ id }) => ({ id, reason: 'Does not answer' }));
}

/** A year of rent runs, receipts, move-outs, commissions and payments. */
export async function enterBooks(entry: Entry, stays: Stay[]): Promise<void> {
  const { app, context, people, booksOpen, today } = entry;
  const lastMonth = shiftMonth(monthOf(today), -1);
  const agents = await entry.each(times(AGENTS), CreateAgent, () => people.local());

  for (const { month, last } of monthParts(booksOpen, today)) {
    say(`  ${month}`);
    await app.get(RentRunner).run({ month }, context);
    await collectRent(entry, month);
    await moveOut(entry, stays, month);
    await payCommissions(entry, stays, agents, month);
    if (month === shiftMonth(lastMonth, -1)) await enterCosts(entry, month);
    await payBills(entry, earlier(last, today), month < lastMonth);
  }
  await writeOffDebts(entry);
}
