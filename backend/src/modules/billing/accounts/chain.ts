import { formatCents } from '../../../../../common/money.js';
import { Conflict, displayIdOf, type Folded, type Work } from '../../../platform/index.js';
import { isStay, tenancyRecord, type Tenancy } from '../../leasing/index.js';
import { depositPaid } from '../deposits/unpaid.js';
import { isLive } from '../postings/posting.js';
import { loadAccount } from './account.js';
import { rebalance } from './rebalance.js';

/* What keeps an account whole as its tenancies are made, deleted and restored. */

function reliesOn(renewal: Folded, earlier: Folded): string {
  return `Tenancy ${displayIdOf(renewal)} relies on the deposit of Tenancy ${displayIdOf(earlier)}`;
}

/** For a renewal or a change of room that is new, or that is back. */
export async function joinAccount(work: Work, tenancy: Folded<Tenancy>, renewsId: string) {
  const earlier = await work.find(tenancyRecord, renewsId);
  if (earlier?.deleted && earlier.state.deposit_paid_date) {
    throw new Conflict(`${reliesOn(tenancy, earlier)}. Restore that first`);
  }

  const account = await loadAccount(work, tenancy.id);
  const settlement = account.settlements.find(isLive);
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

/** A deposit that was already held is deleted with its tenancy. Renewals must go with it too. */
export async function leaveAccount(work: Work, tenancy: Folded<Tenancy>): Promise<void> {
  if (!tenancy.state.deposit_paid_date) return;

  const { tenancies } = await loadAccount(work, tenancy.id);
  const renewal = tenancies.filter(isStay).find(({ state }) => state.number > tenancy.state.number);
  if (renewal)
    throw new Conflict(`${reliesOn(renewal, tenancy)}. Delete ${displayIdOf(renewal)} first`);
}
