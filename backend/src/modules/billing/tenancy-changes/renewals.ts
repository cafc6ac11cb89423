import { formatCents } from '#common/money';
import { Conflict } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { displayIdOf, type LoadedRecord } from '#platform/records';
import { isBooked, tenancyRecord, type Tenancy } from '#modules/leasing';
import { loadAccount } from '../receivables/account.js';
import { depositPaid } from '../receivables/deposits.js';
import { rebalance } from '../receivables/rebalance.js';
import { isPosted } from '../records/posting.js';

/* Rules that keep an account consistent as its tenancies are created, deleted and restored. */

function depositDependencyMessage(renewal: LoadedRecord, earlier: LoadedRecord): string {
  return `Tenancy ${displayIdOf(renewal)} relies on the deposit of Tenancy ${displayIdOf(earlier)}`;
}

/** Runs when a renewal or a room change is created, restored or reinstated. */
export async function joinAccount(
  work: UnitOfWork,
  tenancy: LoadedRecord<Tenancy>,
  renewsId: string,
) {
  const earlier = await work.find(tenancyRecord, renewsId);
  if (earlier?.deleted && earlier.state.deposit_paid_date) {
    throw new Conflict(`${depositDependencyMessage(tenancy, earlier)}. Restore that first`);
  }

  const account = await loadAccount(work, tenancy.id);
  const settlement = account.settlements.find(isPosted);
  if (settlement) {
    throw new Conflict(
      `The deposit has been settled (${displayIdOf(settlement)}). Let the room anew`,
    );
  }

  const excess = depositPaid(account, account) - (tenancy.state.security_deposit ?? 0);
  if (excess > 0) {
    work.warn(
      `${formatCents(excess)} more is held than the new deposit. It stays held until the deposit is settled, unless you use Change Deposit to owe it back`,
    );
  }
  await rebalance(work, tenancy.id);
}

/** Deleting a tenancy deletes its opening deposit, so its renewals must be deleted too. */
export async function leaveAccount(
  work: UnitOfWork,
  tenancy: LoadedRecord<Tenancy>,
): Promise<void> {
  if (!tenancy.state.deposit_paid_date) return;

  const { tenancies } = await loadAccount(work, tenancy.id);
  const renewal = tenancies
    .filter(isBooked)
    .find(({ state }) => state.number > tenancy.state.number);
  if (renewal)
    throw new Conflict(
      `${depositDependencyMessage(renewal, tenancy)}. Delete ${displayIdOf(renewal)} first`,
    );
}
