import { addDays, formatDay } from '../../../../../common/calendar.js';
import { formatCents } from '../../../../../common/money.js';
import { Conflict, displayIdOf, type Folded, type Work } from '../../../platform/index.js';
import type { Tenancy } from '../../leasing/index.js';
import { voidAdjustment } from '../adjustments/decisions.js';
import { changeHeld } from '../deposits/held.js';
import { voidInvoice } from '../invoices/decisions.js';
import { standing } from '../invoices/invoice.js';
import { isLive } from '../postings/posting.js';
import { billedRent, billToTheEnd } from '../rent/tenancy-rent.js';
import { checkNotSettled, loadAccount, shareOf, type TenantAccount } from './account.js';
import { rebalance } from './rebalance.js';

/** A tenant who never comes may have paid ahead, but does not go on paying after so many days. */
const DAYS_TO_ARRIVE = 31;

/** Cancelling a tenancy that is lived in would give all its rent back. */
function checkNeverBegan(account: TenantAccount, { id, state }: Folded<Tenancy>): void {
  const receipt = account.receipts.find(
    ({ state: { date, allocations } }) =>
      date > addDays(state.start_date, DAYS_TO_ARRIVE) &&
      allocations.some((allocation) => allocation.tenancy_id === id),
  );
  if (!receipt) return;

  const paid = `${displayIdOf(receipt)} paid for it on ${formatDay(receipt.state.date)}`;
  throw new Conflict(`This tenancy has begun: ${paid}. Record a move-out instead`);
}

function voidDebts(work: Work, own: TenantAccount, reason: string): void {
  for (const invoice of own.invoices.filter(isLive)) {
    voidInvoice(work, invoice, reason);
    work.noteMovement(
      `${displayIdOf(invoice)}, for ${formatCents(standing(invoice.state))}, was voided`,
    );
    if (invoice.state.bill_id) {
      work.warn(
        'It had a share of a utilities bill. The shares of the other tenancies stay as they are',
      );
    }
  }

  for (const adjustment of own.adjustments.filter(isLive)) {
    const { kind, amount } = adjustment.state;
    if (kind !== 'opening_balance' || amount < 0) continue;

    voidAdjustment(work, adjustment, reason);
    work.noteMovement(`Its opening balance of ${formatCents(amount)} was voided`);
  }
}

/** Whether the agent has earned it all the same is for staff to say. */
async function warnOfCommissions(work: Work, tenancyId: string): Promise<void> {
  const commissions = await work.db
    .selectFrom('commissions')
    .select('display_id')
    .where('tenancy_id', '=', tenancyId)
    .where('system_deleted_at', 'is', null)
    .execute();
  for (const { display_id } of commissions)
    work.warn(`Its commission, ${display_id}, stays as it is`);
}

const reasonOf = (tenancy: Folded<Tenancy>) => `Tenancy ${displayIdOf(tenancy)} was cancelled`;

/** Nothing stays billed, and all that was paid for the tenancy becomes the account's credit. */
export async function cancelMoney(work: Work, tenancy: Folded<Tenancy>): Promise<void> {
  const account = await loadAccount(work, tenancy.id);
  checkNotSettled(account);

  const earlier = account.tenancies.find(({ id }) => id === tenancy.state.renews_id);
  const endBefore = earlier && work.before(earlier)?.state.end_date;
  const staysInOldRoom = earlier?.state.end_date !== endBefore;
  if (!staysInOldRoom) checkNeverBegan(account, tenancy);

  const own = shareOf(account, (other) => other.number === tenancy.state.number);
  const reason = reasonOf(tenancy);
  voidDebts(work, own, reason);
  await warnOfCommissions(work, tenancy.id);
  await changeHeld(work, own, tenancy, undefined, { excess: 'owed_back', reason });

  // The months that runs billed for the new room are owed for the old one, and are no credit.
  const lastBilled = [...billedRent(account, tenancy.id).keys()].sort().at(-1);
  if (staysInOldRoom && lastBilled) {
    await billToTheEnd(work, await loadAccount(work, tenancy.id), lastBilled);
  }
  await rebalance(work, tenancy.id);
}

/** A deposit that cancelling made credit is held again, unless some of it has been refunded since. */
export async function reinstateMoney(work: Work, tenancy: Folded<Tenancy>): Promise<void> {
  const adjustments = (await loadAccount(work, tenancy.id)).adjustments.filter(isLive);
  const isRefund = (debtId: string) =>
    adjustments.some(({ id, state }) => id === debtId && state.kind === 'refund');

  const returned = adjustments.findLast(
    ({ state }) => state.kind === 'deposit_returned' && state.reason === reasonOf(tenancy),
  );
  if (returned && !returned.state.allocations.some(({ debt_id }) => isRefund(debt_id))) {
    voidAdjustment(work, returned, 'The cancellation was undone');
    work.noteMovement(`The deposit of ${formatCents(returned.state.amount)} is held again`);
    await rebalance(work, tenancy.id);
  }
  work.warn(
    'The next rent run bills its rent again, and any deposit that is not held. Other invoices, and any opening balance owed, stay void',
  );
}
