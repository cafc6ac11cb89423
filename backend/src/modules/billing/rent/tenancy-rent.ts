import { earlier, type Day } from '../../../../../common/calendar.js';
import { sumOf, type Cents } from '../../../../../common/money.js';
import { formatMonth, type Month } from '../../../../../common/months.js';
import { displayIdOf, type Folded, type Work } from '../../../platform/index.js';
import { isStay, type Tenancy } from '../../leasing/index.js';
import type { TenantAccount } from '../accounts/account.js';
import { addressedTo, creditInvoice, issue } from '../invoices/decisions.js';
import {
  covered,
  invoiceLine,
  spreadCredit,
  standing,
  type Invoice,
  type InvoiceDraft,
} from '../invoices/invoice.js';
import { isLive } from '../postings/posting.js';
import { checkFewEnough } from './limit.js';
import { noteRent, type RentNote } from './notes.js';
import {
  datedAfter,
  describeRent,
  dueDateIn,
  rentDifferences,
  totalByMonth,
  type BilledRent,
  type RentDifference,
  type RentTerms,
} from './schedule.js';
import { warnIfWrittenOff, writeOffAgain } from './written-off.js';

type Addressee = ReturnType<typeof addressedTo>;

/** An invoice for each of the months in which more is to be billed. */
export function rentInvoices(
  tenancy: RentTerms & Addressee,
  billed: BilledRent,
  differences: RentDifference[],
  today: Day,
): InvoiceDraft[] {
  const { tenancy_id, property_id, tenant_id } = tenancy;

  return differences.flatMap(({ month, rent, amount }): InvoiceDraft[] => {
    if (!rent || amount < 0) return [];

    const line = invoiceLine('rent', describeRent(rent, billed.get(month)), amount);
    return [
      {
        tenancy_id,
        property_id,
        tenant_id,
        kind: billed.has(month) ? 'rent_difference' : 'rent',
        month,
        date: earlier(rent.first, today),
        due_date: dueDateIn(month, tenancy),
        lines: [{ period_start: rent.first, period_end: rent.last, ...line }],
        covers: { rent: amount },
      },
    ];
  });
}

function rentInvoicesOf({ invoices }: TenantAccount, tenancyId: string): Folded<Invoice>[] {
  return invoices
    .filter(isLive)
    .filter(({ state }) => state.tenancy_id === tenancyId && state.covers?.rent);
}

export function billedRent(account: TenantAccount, tenancyId: string): BilledRent {
  const invoices = rentInvoicesOf(account, tenancyId);
  return totalByMonth(invoices.map(({ state }) => [state.month, covered(state, 'rent')]));
}

interface RentCredit {
  invoice: Folded<Invoice>;
  rent: Cents;
}

/**
 * What a difference takes off its month's invoices, from the newest back. Rent that was forgiven is
 * left alone: it is not credited twice, nor billed again when the terms are put back.
 */
function rentCredits(invoices: Folded<Invoice>[], { month, amount }: RentDifference): RentCredit[] {
  const newestFirst = invoices.filter(({ state }) => state.month === month).reverse();
  const credits: RentCredit[] = [];
  let left = -amount;

  for (const invoice of newestFirst) {
    const rent = Math.min(left, standing(invoice.state, 'rent'));
    if (rent > 0) credits.push({ invoice, rent });
    left -= rent;
  }
  return credits;
}

const totalCredited = (credits: RentCredit[]): Cents => sumOf(credits, ({ rent }) => rent);

/** What posting a difference would do to the balance. */
export function effectOf(account: TenantAccount, tenancyId: string, difference: RentDifference) {
  if (difference.amount > 0) return difference.amount;
  return -totalCredited(rentCredits(rentInvoicesOf(account, tenancyId), difference));
}

async function chargeRent(
  work: Work,
  account: TenantAccount,
  tenancy: Folded<Tenancy>,
  differences: RentDifference[],
): Promise<void> {
  checkFewEnough(differences);
  const terms = { ...tenancy.state, ...addressedTo(tenancy) };
  const billed = billedRent(account, tenancy.id);
  const invoices = rentInvoicesOf(account, tenancy.id);
  const notes: RentNote[] = [];

  for (const draft of rentInvoices(terms, billed, differences, work.today)) {
    const earlierOnes = invoices.filter(({ state }) => state.month === draft.month);
    const invoice = await issue(work, datedAfter(draft, earlierOnes));
    await writeOffAgain(work, account, earlierOnes, invoice);
    const detail = `for ${formatMonth(draft.month)}, on ${displayIdOf(invoice)}`;
    notes.push({ month: draft.month, amount: draft.covers?.rent ?? 0, detail });
  }
  noteRent(work, 'charged', notes);
}

/** Credits or charges the differences, and says so. The account is left to be rebalanced. */
export async function postDifferences(
  work: Work,
  account: TenantAccount,
  tenancy: Folded<Tenancy>,
  differences: RentDifference[],
  reason: string,
): Promise<void> {
  const invoices = rentInvoicesOf(account, tenancy.id);
  const notes: RentNote[] = [];

  for (const difference of differences.filter((one) => one.amount < 0)) {
    const credits = rentCredits(invoices, difference);
    for (const { invoice, rent } of credits) {
      const amounts = spreadCredit(invoice.state, rent, (line) => line.kind === 'rent');
      creditInvoice(work, invoice, { reason, amounts, uncovers: { rent } });
      warnIfWrittenOff(work, account, invoice);
    }

    const { month } = difference;
    const amount = totalCredited(credits);
    if (amount > 0) notes.push({ month, amount, detail: `for ${formatMonth(month)}` });
  }
  noteRent(work, 'credited', notes);
  await chargeRent(work, account, tenancy, differences);
}

/** Bills all the rent of an account that no run has billed. */
export async function billToTheEnd(work: Work, account: TenantAccount, lastMonth: Month) {
  for (const tenancy of account.tenancies.filter(isStay)) {
    const differences = rentDifferences(tenancy.state, billedRent(account, tenancy.id), lastMonth);
    await chargeRent(work, account, tenancy, differences);
  }
}
