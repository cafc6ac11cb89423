import { addDays, formatDay } from '#common/calendar';
import { formatCents } from '#common/money';
import { Conflict } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { displayIdOf, type LoadedRecord } from '#platform/records';
import type { Tenancy } from '#modules/leasing';
import { changeOpeningDeposit } from '../deposits/opening-deposit.js';
import {
  checkNotSettled,
  filterAccount,
  loadAccount,
  type TenantAccount,
} from '../receivables/account.js';
import { voidAdjustment } from '../receivables/adjustments.js';
import { voidInvoice } from '../receivables/invoices.js';
import { rebalance } from '../receivables/rebalance.js';
import { describeRate } from '../records/charge.js';
import { netAmount } from '../records/invoice.js';
import { isPosted } from '../records/posting.js';
import { billedRent, chargesOf } from '../rent/load-terms.js';
import { lastBilledMonth } from '../rent/schedule.js';
import { invoiceUnbilledRent } from '../rent/tenancy-rent.js';
import { deleteCharges } from '../utilities/with-rent.js';

/** A tenant who never moves in may pay in advance, but not this many days after the start. */
const MOVE_IN_GRACE_DAYS = 31;

const SHARE_DROPPED =
  'It had a share of a utilities bill. The shares of the other tenancies stay as they are';

/** Cancelling an occupied tenancy would turn all the rent paid into credit. */
function checkNeverOccupied(account: TenantAccount, { id, state }: LoadedRecord<Tenancy>): void {
  const receipt = account.receipts.find(
    ({ state: { date, allocations } }) =>
      date > addDays(state.start_date, MOVE_IN_GRACE_DAYS) &&
      allocations.some((allocation) => allocation.tenancy_id === id),
  );
  if (!receipt) return;

  const paid = `${displayIdOf(receipt)} paid for it on ${formatDay(receipt.state.date)}`;
  throw new Conflict(`This tenancy has begun: ${paid}. Record a move-out instead`);
}

function voidDebts(work: UnitOfWork, own: TenantAccount, reason: string): void {
  for (const invoice of own.invoices.filter(isPosted)) {
    voidInvoice(work, invoice, reason);
    work.noteMovement(
      `${displayIdOf(invoice)}, for ${formatCents(netAmount(invoice.state))}, was voided`,
    );
    if (invoice.state.bill_id) work.warn(SHARE_DROPPED);
  }

  for (const adjustment of own.adjustments.filter(isPosted)) {
    const { kind, amount } = adjustment.state;
    if (kind !== 'opening_balance' || amount < 0) continue;

    voidAdjustment(work, adjustment, reason);
    work.noteMovement(`Its opening balance of ${formatCents(amount)} was voided`);
  }
}

/** Its shares of utilities go, as their invoices would. Its other charges return if the cancellation is undone. */
async function stopCharges(work: UnitOfWork, own: TenantAccount): Promise<void> {
  const charges = (await chargesOf(work, own)).filter(({ deleted }) => !deleted);
  deleteCharges(
    work,
    charges.filter(({ state }) => state.bill_id),
  );

  for (const charge of charges) {
    work.warn(
      charge.state.bill_id
        ? SHARE_DROPPED
        : `${displayIdOf(charge)}, ${describeRate(charge.state)}, is no longer billed. If it still applies, add it to the tenancy that goes on`,
    );
  }
}

/** Staff decide whether the agent has still earned the commission. */
async function warnOfCommissions(work: UnitOfWork, tenancyId: string): Promise<void> {
  const commissions = await work.db
    .selectFrom('commissions')
    .select('display_id')
    .where('tenancy_id', '=', tenancyId)
    .where('system_deleted_at', 'is', null)
    .execute();
  for (const { display_id } of commissions)
    work.warn(`Its commission, ${display_id}, stays as it is`);
}

const cancellationReason = (tenancy: LoadedRecord<Tenancy>) =>
  `Tenancy ${displayIdOf(tenancy)} was cancelled`;

/** Voids everything billed to a cancelled tenancy, so that all its payments become credit. */
export async function postCancellation(
  work: UnitOfWork,
  tenancy: LoadedRecord<Tenancy>,
): Promise<void> {
  const account = await loadAccount(work, tenancy.id);
  checkNotSettled(account);

  const earlier = account.tenancies.find(({ id }) => id === tenancy.state.renews_id);
  const endBefore = earlier && work.before(earlier)?.state.end_date;
  const staysInOldRoom = earlier?.state.end_date !== endBefore;
  if (!staysInOldRoom) checkNeverOccupied(account, tenancy);

  const own = filterAccount(account, (other) => other.number === tenancy.state.number);
  const reason = cancellationReason(tenancy);
  voidDebts(work, own, reason);
  await stopCharges(work, own);
  await warnOfCommissions(work, tenancy.id);
  await changeOpeningDeposit(work, own, tenancy, undefined, { excess: 'owed_back', reason });

  // Months billed for the new room are now owed for the old room, so they must not become credit.
  const lastBilled = lastBilledMonth(billedRent(account, tenancy.id));
  if (staysInOldRoom && lastBilled) {
    await invoiceUnbilledRent(work, await loadAccount(work, tenancy.id), lastBilled);
  }
  await rebalance(work, tenancy.id);
}

/** Holds again the deposit that the cancellation turned into credit, unless any has been refunded. */
export async function reverseCancellation(
  work: UnitOfWork,
  tenancy: LoadedRecord<Tenancy>,
): Promise<void> {
  const adjustments = (await loadAccount(work, tenancy.id)).adjustments.filter(isPosted);
  const isRefund = (debtId: string) =>
    adjustments.some(({ id, state }) => id === debtId && state.kind === 'refund');

  const returned = adjustments.findLast(
    ({ state }) =>
      state.kind === 'deposit_returned' && state.reason === cancellationReason(tenancy),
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
