import type { Day } from '#common/calendar';
import { formatCents, sumOf, type Cents } from '#common/money';
import type { UnitOfWork } from '#platform/eventing';
import type { LoadedRecord } from '#platform/records';
import { outstandingOn } from '../records/allocation.js';
import { netAmount, splitCreditByLine, type Invoice } from '../records/invoice.js';
import { isPosted } from '../records/posting.js';
import { fundsOf, type TenantAccount } from './account.js';
import { creditInvoice } from './invoices.js';

/** A partial payment goes to an invoice's other lines before its deposit. */
function unpaidDeposit(account: TenantAccount, { id, state }: LoadedRecord<Invoice>): Cents {
  const deposit = netAmount(state, 'deposit');
  if (deposit === 0) return 0;

  return Math.min(deposit, outstandingOn({ id, amount: netAmount(state) }, fundsOf(account)));
}

/** Deposits paid before billing began in Roomledger. Screens call them "already held". */
export function openingDeposits({ adjustments }: TenantAccount) {
  return adjustments.filter((one) => isPosted(one) && one.state.kind === 'deposit_held');
}

/** The part of the opening deposit that has become the tenants' credit. */
export function openingDepositReturned({ adjustments }: TenantAccount): Cents {
  const returns = adjustments.filter(
    (one) => isPosted(one) && one.state.kind === 'deposit_returned',
  );
  return sumOf(returns, ({ state }) => state.amount);
}

/** What remains of the opening deposit. */
export function openingDepositBalance(account: TenantAccount): Cents {
  return (
    sumOf(openingDeposits(account), ({ state }) => state.amount) - openingDepositReturned(account)
  );
}

/** The deposit received for `portion`, which is all or part of `account`. */
export function depositPaid(account: TenantAccount, portion: TenantAccount): Cents {
  const paidOn = (invoice: LoadedRecord<Invoice>) =>
    netAmount(invoice.state, 'deposit') - unpaidDeposit(account, invoice);

  return openingDepositBalance(portion) + sumOf(portion.invoices, paidOn);
}

/**
 * Credits the unpaid deposit on these invoices, and returns the total. The agreed deposit is
 * unchanged, so a run bills it again if the tenancy continues. After a settlement nothing is
 * cancelled: the deposit has been applied, so voiding its receipt leaves an ordinary debt.
 */
export function cancelUnpaidDeposit(
  work: UnitOfWork,
  account: TenantAccount,
  invoices: LoadedRecord<Invoice>[],
  date: Day,
): Cents {
  if (account.settlements.some(isPosted)) return 0;

  let cancelled = 0;
  for (const invoice of invoices) {
    const unpaid = unpaidDeposit(account, invoice);
    if (unpaid === 0) continue;

    const amounts = splitCreditByLine(invoice.state, unpaid, (line) => line.kind === 'deposit');
    const note = { reason: 'Unpaid deposit cancelled', amounts, uncovers: { deposit: unpaid } };
    creditInvoice(work, invoice, note, date);
    cancelled += unpaid;
  }
  return cancelled;
}

/** A settlement cannot apply the deposit to a debt that has been written off. */
export function warnIfDepositIsHeld(work: UnitOfWork, account: TenantAccount): void {
  const held = account.settlements.some(isPosted) ? 0 : depositPaid(account, account);
  if (held === 0) return;

  work.warn(
    `A deposit of ${formatCents(held)} is held. To pay this debt from it, void the write-off and settle`,
  );
}
