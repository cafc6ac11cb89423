import { earlier, type Day } from '#common/calendar';
import { sumOf, type Cents } from '#common/money';
import { formatMonth, type Month } from '#common/months';
import type { UnitOfWork } from '#platform/eventing';
import { displayIdOf, type LoadedRecord } from '#platform/records';
import { isBooked, type Tenancy } from '#modules/leasing';
import type { TenantAccount } from '../receivables/account.js';
import { addressedTo, creditInvoice, issueInvoice } from '../receivables/invoices.js';
import {
  coveredAmount,
  invoiceLine,
  netAmount,
  splitCreditByLine,
  type Invoice,
  type InvoiceDraft,
} from '../records/invoice.js';
import { isPosted } from '../records/posting.js';
import { checkBillingLimit } from './limits.js';
import {
  datedAfterCredits,
  describeRent,
  dueDateIn,
  rentDifferences,
  totalByMonth,
  type BilledRent,
  type RentDifference,
  type RentTerms,
} from './schedule.js';
import { warnOfRentChanges, type RentChange } from './warnings.js';
import { restoreWriteOffs, warnIfWrittenOff } from './write-offs.js';

type Addressee = ReturnType<typeof addressedTo>;

/** An invoice for each of the months in which more is to be billed. */
export function rentInvoices(
  tenancy: RentTerms & Addressee,
  billed: BilledRent,
  differences: RentDifference[],
  today: Day,
): InvoiceDraft[] {
  const { tenancy_id, property_id, tenant_id } = tenancy;

  return differences.flatMap(({ month, rent, amount }): InvoiceDraft | [] => {
    if (!rent || amount < 0) return [];

    const line = invoiceLine('rent', describeRent(rent, billed.get(month)), amount);
    return {
      tenancy_id,
      property_id,
      tenant_id,
      kind: billed.has(month) ? 'rent_difference' : 'rent',
      month,
      date: earlier(rent.first, today),
      due_date: dueDateIn(month, tenancy),
      lines: [{ period_start: rent.first, period_end: rent.last, ...line }],
      covers: { rent: amount },
    };
  });
}

function rentInvoicesOf({ invoices }: TenantAccount, tenancyId: string): LoadedRecord<Invoice>[] {
  return invoices
    .filter(isPosted)
    .filter(({ state }) => state.tenancy_id === tenancyId && state.covers?.rent);
}

export function billedRent(account: TenantAccount, tenancyId: string): BilledRent {
  const invoices = rentInvoicesOf(account, tenancyId);
  return totalByMonth(invoices.map(({ state }) => [state.month, coveredAmount(state, 'rent')]));
}

interface RentCredit {
  invoice: LoadedRecord<Invoice>;
  rent: Cents;
}

/**
 * The credits that a difference needs on its month's invoices, newest first. Waived rent is not
 * credited twice, and is not billed again when the terms are changed back.
 */
function rentCredits(
  invoices: LoadedRecord<Invoice>[],
  { month, amount }: RentDifference,
): RentCredit[] {
  const newestFirst = invoices.filter(({ state }) => state.month === month).reverse();
  const credits: RentCredit[] = [];
  let left = -amount;

  for (const invoice of newestFirst) {
    const rent = Math.min(left, netAmount(invoice.state, 'rent'));
    if (rent > 0) credits.push({ invoice, rent });
    left -= rent;
  }
  return credits;
}

const totalCredited = (credits: RentCredit[]): Cents => sumOf(credits, ({ rent }) => rent);

/** The change in the balance that posting a difference would cause. */
export function balanceEffectOf(
  account: TenantAccount,
  tenancyId: string,
  difference: RentDifference,
) {
  if (difference.amount > 0) return difference.amount;
  return -totalCredited(rentCredits(rentInvoicesOf(account, tenancyId), difference));
}

async function chargeRent(
  work: UnitOfWork,
  account: TenantAccount,
  tenancy: LoadedRecord<Tenancy>,
  differences: RentDifference[],
): Promise<void> {
  checkBillingLimit(differences);
  const terms = { ...tenancy.state, ...addressedTo(tenancy) };
  const billed = billedRent(account, tenancy.id);
  const invoices = rentInvoicesOf(account, tenancy.id);
  const notes: RentChange[] = [];

  for (const draft of rentInvoices(terms, billed, differences, work.today)) {
    const earlierInvoices = invoices.filter(({ state }) => state.month === draft.month);
    const invoice = await issueInvoice(work, datedAfterCredits(draft, earlierInvoices));
    await restoreWriteOffs(work, account, earlierInvoices, invoice);
    const detail = `for ${formatMonth(draft.month)}, on ${displayIdOf(invoice)}`;
    notes.push({ month: draft.month, amount: draft.covers?.rent ?? 0, detail });
  }
  warnOfRentChanges(work, 'charged', notes);
}

/** Credits or charges the differences, with warnings. The caller must `rebalance` the account. */
export async function postDifferences(
  work: UnitOfWork,
  account: TenantAccount,
  tenancy: LoadedRecord<Tenancy>,
  differences: RentDifference[],
  reason: string,
): Promise<void> {
  const invoices = rentInvoicesOf(account, tenancy.id);
  const notes: RentChange[] = [];

  for (const difference of differences.filter((one) => one.amount < 0)) {
    const credits = rentCredits(invoices, difference);
    for (const { invoice, rent } of credits) {
      const amounts = splitCreditByLine(invoice.state, rent, (line) => line.kind === 'rent');
      creditInvoice(work, invoice, { reason, amounts, uncovers: { rent } });
      warnIfWrittenOff(work, account, invoice);
    }

    const { month } = difference;
    const amount = totalCredited(credits);
    if (amount > 0) notes.push({ month, amount, detail: `for ${formatMonth(month)}` });
  }
  warnOfRentChanges(work, 'credited', notes);
  await chargeRent(work, account, tenancy, differences);
}

/** Invoices all of an account's unbilled rent, up to and including `lastMonth`. */
export async function invoiceUnbilledRent(
  work: UnitOfWork,
  account: TenantAccount,
  lastMonth: Month,
) {
  for (const tenancy of account.tenancies.filter(isBooked)) {
    const differences = rentDifferences(tenancy.state, billedRent(account, tenancy.id), lastMonth);
    await chargeRent(work, account, tenancy, differences);
  }
}
