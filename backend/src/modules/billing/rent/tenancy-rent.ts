import { totalsByKey, type Cents } from '#common/money';
import { formatMonth, type Month } from '#common/months';
import type { UnitOfWork } from '#platform/eventing';
import { displayIdOf } from '#platform/records';
import { loadAccount, type TenantAccount } from '../receivables/account.js';
import { creditInvoice, issueInvoice } from '../receivables/invoices.js';
import { rebalance } from '../receivables/rebalance.js';
import {
  invoiceTotal,
  netAmount,
  netLines,
  type Invoice,
  type InvoiceDraft,
} from '../records/invoice.js';
import { isPosted } from '../records/posting.js';
import { lastBilledMonthOf } from './account-terms.js';
import { creditedOn, planCredits } from './credits.js';
import { remainderOf, unsettledInstalments } from './instalments.js';
import { datedToday, discountsWithoutRoom, planInvoices, take } from './invoice-plan.js';
import { checkBillingLimit } from './limits.js';
import { billedRent, loadTerms } from './load-terms.js';
import { datedAfterCredits, type RentDifference } from './schedule.js';
import { warnOfRentChanges, type RentChange } from './warnings.js';
import { restoreWriteOffs, warnIfWrittenOff } from './write-offs.js';

/* Brings an account's invoices into line with its terms, in the commit that changes those. */

const isForPeriod = (invoice: Invoice) =>
  Boolean(invoice.covers?.rent) || netLines(invoice).some(({ instalment }) => instalment);

/** The invoices of each month that has billed the draft's rent or one of its instalments before. */
function invoicesBefore(account: TenantAccount, draft: InvoiceDraft) {
  const keys = draft.lines.flatMap(({ instalment }) => instalment ?? []);
  const invoices = account.invoices.filter((one) => isPosted(one) && isForPeriod(one.state));
  const carriers = invoices
    .map(({ state }) => state)
    .filter((one) =>
      netLines(one).some(({ instalment }) => instalment && keys.includes(instalment)),
    );

  const periods = [...carriers, ...(draft.covers ? [draft] : [])];
  return invoices.filter(({ state }) =>
    periods.some(
      ({ tenancy_id, month }) => state.tenancy_id === tenancy_id && state.month === month,
    ),
  );
}

async function issueDrafts(work: UnitOfWork, account: TenantAccount, drafts: InvoiceDraft[]) {
  checkBillingLimit(drafts.length);
  const notes: RentChange[] = [];

  for (const draft of drafts) {
    const earlier = invoicesBefore(account, draft);
    const invoice = await issueInvoice(work, datedAfterCredits(draft, earlier));
    await restoreWriteOffs(work, account, earlier, invoice);
    const detail = `for ${formatMonth(draft.month)}, on ${displayIdOf(invoice)}`;
    notes.push({ month: draft.month, amount: invoiceTotal(draft), detail });
  }
  warnOfRentChanges(work, 'charged', notes);
}

/** Invoices all that an account owes for its periods, up to and including `lastMonth`. */
export async function invoiceUnbilledRent(
  work: UnitOfWork,
  account: TenantAccount,
  lastMonth: Month,
) {
  const { drafts } = planInvoices(await loadTerms(work, account), lastMonth, work.today);
  await issueDrafts(work, account, drafts);
}

interface Restatement {
  tenancyId: string;
  /** For the credit notes. */
  reason: string;
  /** In the tenancy's billed months, if its rent or dates have changed. */
  differences?: RentDifference[];
  /** The differences come from a new agreement, and not from putting a mistake right. */
  isNewlyAgreed?: boolean;
}

/** Credits in rounds, since shrinking a discount can leave a line that took it back too high. */
async function creditExcess(
  work: UnitOfWork,
  { tenancyId, reason, differences = [] }: Restatement,
) {
  const credited: [Month, Cents][] = [];

  for (let rent = { tenancyId, differences }; ; rent = { tenancyId, differences: [] }) {
    const account = await loadAccount(work, tenancyId);
    const instalments = unsettledInstalments(await loadTerms(work, account));
    const credits = planCredits(account.invoices.filter(isPosted), rent, instalments);
    if (credits.length === 0) break;

    for (const { invoice, lines } of credits) {
      const uncovers = { rent: creditedOn(lines.filter(({ kind }) => kind === 'rent')) };
      creditInvoice(work, invoice, {
        reason,
        amounts: lines.map((line) => line.credited),
        uncovers,
      });
      warnIfWrittenOff(work, account, invoice);
      credited.push([invoice.state.month, creditedOn(lines)]);
    }
  }

  const notes = [...totalsByKey(credited)]
    .filter(([, amount]) => amount > 0)
    .sort(([one], [other]) => one.localeCompare(other))
    .map(([month, amount]) => ({ month, amount, detail: `for ${formatMonth(month)}` }));
  warnOfRentChanges(work, 'credited', notes);
}

/** Issues the rent that billed months now lack, and the charges that no rent invoice is left to take. */
async function chargeShortfall(work: UnitOfWork, restatement: Restatement) {
  const { tenancyId, differences = [], isNewlyAgreed } = restatement;
  const account = await loadAccount(work, tenancyId);
  const terms = await loadTerms(work, account);
  const through = lastBilledMonthOf(terms);
  if (!through) return;

  const isWanted = ({ tenancy_id, month, covers }: InvoiceDraft) =>
    covers
      ? tenancy_id === tenancyId && differences.some((one) => one.month === month)
      : billedRent(account, tenancy_id).has(month);
  const { drafts } = planInvoices(terms, through, work.today);
  const end = terms.tenancies.find(({ tenancy_id }) => tenancy_id === tenancyId)?.end_date;
  const dated = (draft: InvoiceDraft) =>
    isNewlyAgreed && draft.covers ? { ...draft, ...datedToday(draft, work.today, end) } : draft;
  await issueDrafts(work, account, drafts.filter(isWanted).map(dated));
}

/** A discount that the invoices still to come cannot hold is credited on those since its period. */
async function creditLeftOverDiscounts(work: UnitOfWork, tenancyId: string): Promise<void> {
  const leftOver = discountsWithoutRoom(
    await loadTerms(work, await loadAccount(work, tenancyId)),
    work.today,
  );

  for (const { discount, period } of leftOver.reverse()) {
    const account = await loadAccount(work, tenancyId);
    const placeOf = (id: string) => account.tenancies.findIndex((tenancy) => tenancy.id === id);

    for (const invoice of account.invoices.filter(isPosted).reverse()) {
      const { state } = invoice;
      const order = placeOf(state.tenancy_id) - placeOf(period.tenancy.tenancy_id);
      const isSince = order === 0 ? state.month >= period.rent.month : order > 0;

      const amount = Math.min(
        netAmount(state) - netAmount(state, 'deposit'),
        -remainderOf(discount),
      );
      if (!isSince || !isForPeriod(state) || amount <= 0) continue;

      const line = take(discount, -amount);
      const note = { reason: line.description, amounts: [], uncovers: {}, discounts: [line] };
      creditInvoice(work, invoice, note);
      warnIfWrittenOff(work, account, invoice);
      warnOfRentChanges(work, 'credited', [
        { month: state.month, amount, detail: `on ${displayIdOf(invoice)}, as a discount` },
      ]);
    }
  }
}

/** Credits and charges what a change of terms does to the periods that are billed. */
export async function restateAccount(work: UnitOfWork, restatement: Restatement): Promise<void> {
  const decided = work.decided.length;
  await creditExcess(work, restatement);
  await chargeShortfall(work, restatement);
  await creditLeftOverDiscounts(work, restatement.tenancyId);
  if (work.decided.length > decided) await rebalance(work, restatement.tenancyId);
}

/** What a void invoice had discounted goes to the other invoices, if no later one has room for it. */
export async function restateDiscounts(work: UnitOfWork, tenancyId: string): Promise<void> {
  await creditExcess(work, { tenancyId, reason: 'The invoice with the discount was voided' });
  await creditLeftOverDiscounts(work, tenancyId);
  await rebalance(work, tenancyId);
}
