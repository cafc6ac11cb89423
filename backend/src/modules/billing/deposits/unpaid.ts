import type { Day } from '../../../../../common/calendar.js';
import { formatCents, sumOf, type Cents } from '../../../../../common/money.js';
import type { Folded, Work } from '../../../platform/index.js';
import { fundsOf, type TenantAccount } from '../accounts/account.js';
import { outstandingOn } from '../accounts/allocation.js';
import { creditInvoice } from '../invoices/decisions.js';
import { spreadCredit, standing, type Invoice } from '../invoices/invoice.js';
import { isLive } from '../postings/posting.js';

/** A part payment covers everything else on an invoice first. */
function unpaidDeposit(account: TenantAccount, { id, state }: Folded<Invoice>): Cents {
  const deposit = standing(state, 'deposit');
  if (deposit === 0) return 0;

  return Math.min(deposit, outstandingOn({ id, amount: standing(state) }, fundsOf(account)));
}

export function alreadyHeld({ adjustments }: TenantAccount) {
  return adjustments.filter((one) => isLive(one) && one.state.kind === 'deposit_held');
}

/** The part of the deposit already held that has become the tenants' credit. */
export function returnedOfHeld({ adjustments }: TenantAccount): Cents {
  const returns = adjustments.filter((one) => isLive(one) && one.state.kind === 'deposit_returned');
  return sumOf(returns, ({ state }) => state.amount);
}

/** What is left of the deposit that was paid before the books began. */
export function stillHeld(account: TenantAccount): Cents {
  return sumOf(alreadyHeld(account), ({ state }) => state.amount) - returnedOfHeld(account);
}

/** What has come in as the deposit of `share`, which is all or a part of `account`. */
export function depositPaid(account: TenantAccount, share: TenantAccount): Cents {
  const paidOn = (invoice: Folded<Invoice>) =>
    standing(invoice.state, 'deposit') - unpaidDeposit(account, invoice);

  return stillHeld(share) + sumOf(share.invoices, paidOn);
}

/**
 * Returns how much was cancelled. It is still agreed, so it is billed again if the tenancy goes on.
 * A deposit that was settled has been used, so if its receipt is voided afterwards, it is a debt
 * like any other.
 */
export function cancelUnpaidDeposit(
  work: Work,
  account: TenantAccount,
  invoices: Folded<Invoice>[],
  date: Day,
): Cents {
  if (account.settlements.some(isLive)) return 0;

  let cancelled = 0;
  for (const invoice of invoices) {
    const unpaid = unpaidDeposit(account, invoice);
    if (unpaid === 0) continue;

    const amounts = spreadCredit(invoice.state, unpaid, (line) => line.kind === 'deposit');
    const note = { reason: 'Unpaid deposit cancelled', amounts, uncovers: { deposit: unpaid } };
    creditInvoice(work, invoice, note, date);
    cancelled += unpaid;
  }
  return cancelled;
}

/** A debt that has been written off is no longer there for a settlement to set the deposit against. */
export function warnIfDepositIsHeld(work: Work, account: TenantAccount): void {
  const held = account.settlements.some(isLive) ? 0 : depositPaid(account, account);
  if (held === 0) return;

  work.warn(
    `A deposit of ${formatCents(held)} is held. To pay this debt from it, void the write-off and settle`,
  );
}
