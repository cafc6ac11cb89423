import { later, type Day } from '../../../../../common/calendar.js';
import { formatCents, type Cents } from '../../../../../common/money.js';
import type { Folded, Work } from '../../../platform/index.js';
import type { ExcessDeposit, Tenancy } from '../../leasing/index.js';
import type { TenantAccount } from '../accounts/account.js';
import { postAdjustment, voidAdjustment } from '../adjustments/decisions.js';
import { alreadyHeld, returnedOfHeld, stillHeld } from './unpaid.js';

/** A deposit that was paid before the books began. */
export interface Held {
  amount: Cents;
  date: Day;
}

/** By the fields as they were typed in. One that has been refunded too is merely history. */
export function typedAsHeld(tenancy: Tenancy | undefined): Held | undefined {
  if (!tenancy?.security_deposit || !tenancy.deposit_paid_date) return undefined;
  if (tenancy.deposit_refund_date) return undefined;

  return { amount: tenancy.security_deposit, date: tenancy.deposit_paid_date };
}

/**
 * Makes the account hold another amount. What it holds less was either never paid, so that the
 * first entry is corrected, or is owed back, and becomes credit today.
 */
export async function changeHeld(
  work: Work,
  account: TenantAccount,
  tenancy: Folded<Tenancy>,
  held: Held | undefined,
  { excess, reason }: { excess: ExcessDeposit; reason: string },
): Promise<void> {
  const [posted] = alreadyHeld(account);
  const less = Math.max(stillHeld(account) - (held?.amount ?? 0), 0);
  const owedBack = excess === 'owed_back' ? less : 0;
  const amount = (held?.amount ?? 0) + returnedOfHeld(account) + owedBack;
  const date = held?.date ?? posted?.state.date ?? work.today;

  if (amount !== posted?.state.amount || date !== posted.state.date) {
    for (const earlier of alreadyHeld(account)) voidAdjustment(work, earlier, reason);
    if (amount > 0) await postAdjustment(work, tenancy, { kind: 'deposit_held', amount, date });
  }

  if (owedBack > 0) {
    const returned = { amount: owedBack, date: later(work.today, date), reason };
    await postAdjustment(work, tenancy, { kind: 'deposit_returned', ...returned });
    work.noteMovement(`${formatCents(owedBack)} of the deposit is owed back, and is now credit`);
  } else if (less > 0) {
    work.warn(
      `The deposit held goes down by ${formatCents(less)} as a correction, so none of that is owed back to the tenants`,
    );
  }
}
