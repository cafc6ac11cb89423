import { later, type Day } from '#common/calendar';
import { formatCents, type Cents } from '#common/money';
import type { UnitOfWork } from '#platform/eventing';
import type { LoadedRecord } from '#platform/records';
import type { ExcessDeposit, Tenancy } from '#modules/leasing';
import type { TenantAccount } from '../receivables/account.js';
import { postAdjustment, voidAdjustment } from '../receivables/adjustments.js';
import {
  openingDepositBalance,
  openingDepositReturned,
  openingDeposits,
} from '../receivables/deposits.js';

/** A deposit that was paid before billing began in Roomledger. Screens call it "already held". */
export interface OpeningDeposit {
  amount: Cents;
  date: Day;
}

/** The opening deposit according to the tenancy's fields. A refunded deposit is not posted. */
export function enteredOpeningDeposit(tenancy: Tenancy | undefined): OpeningDeposit | undefined {
  if (!tenancy?.security_deposit || !tenancy.deposit_paid_date) return undefined;
  if (tenancy.deposit_refund_date) return undefined;

  return { amount: tenancy.security_deposit, date: tenancy.deposit_paid_date };
}

/**
 * Changes the opening deposit. `excess` says how to treat a reduction: as a correction of the
 * original entry, or as money owed back, which becomes credit today.
 */
export async function changeOpeningDeposit(
  work: UnitOfWork,
  account: TenantAccount,
  tenancy: LoadedRecord<Tenancy>,
  held: OpeningDeposit | undefined,
  { excess, reason }: { excess: ExcessDeposit; reason: string },
): Promise<void> {
  const [posted] = openingDeposits(account);
  const reduction = Math.max(openingDepositBalance(account) - (held?.amount ?? 0), 0);
  const owedBack = excess === 'owed_back' ? reduction : 0;
  const amount = (held?.amount ?? 0) + openingDepositReturned(account) + owedBack;
  const date = held?.date ?? posted?.state.date ?? work.today;

  if (amount !== posted?.state.amount || date !== posted.state.date) {
    for (const earlier of openingDeposits(account)) voidAdjustment(work, earlier, reason);
    if (amount > 0) await postAdjustment(work, tenancy, { kind: 'deposit_held', amount, date });
  }

  if (owedBack > 0) {
    const returned = { amount: owedBack, date: later(work.today, date), reason };
    await postAdjustment(work, tenancy, { kind: 'deposit_returned', ...returned });
    work.noteMovement(`${formatCents(owedBack)} of the deposit is owed back, and is now credit`);
  } else if (reduction > 0) {
    work.warn(
      `The deposit held goes down by ${formatCents(reduction)} as a correction, so none of that is owed back to the tenants`,
    );
  }
}
