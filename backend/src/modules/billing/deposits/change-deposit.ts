import { sumOf, type Cents } from '#common/money';
import { EXCESS_DEPOSIT_CHOICES } from '#common/options';
import { action } from '#platform/define';
import { InvalidInput } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { Choice, Money } from '#platform/records';
import { loadLatestTenancy, updateDeposit, type ExcessDeposit } from '#modules/leasing';
import { checkNotSettled, loadAccount, type TenantAccount } from '../receivables/account.js';
import { openingDepositBalance, openingDeposits } from '../receivables/deposits.js';
import { creditInvoice, invoiceDeposit } from '../receivables/invoices.js';
import { rebalance } from '../receivables/rebalance.js';
import { coveredAmount, splitCreditByLine } from '../records/invoice.js';
import { documentDates } from '../records/posting.js';
import { CommandWithReason } from '../shared/commands.js';
import { changeOpeningDeposit } from './opening-deposit.js';

/** Changes a deposit that can no longer be edited, and bills or credits the difference. */
export class ChangeDeposit extends CommandWithReason {
  @Money('Security deposit', { required: true }) security_deposit!: Cents;

  @Money('Already held', {
    description: 'The part that was paid before the books began. As before, unless given',
  })
  already_held?: Cents | null;

  @Choice('Excess deposit', EXCESS_DEPOSIT_CHOICES, {
    description:
      'When less is held of what was paid before the books began. Unless given, it is owed back, or a correction if already_held is given',
  })
  excess_deposit?: ExcessDeposit | null;
}

function creditDeposit(
  work: UnitOfWork,
  account: TenantAccount,
  amount: Cents,
  reason: string,
): void {
  let left = amount;

  for (const invoice of [...account.invoices].reverse()) {
    const deposit = Math.min(left, coveredAmount(invoice.state, 'deposit'));
    if (deposit === 0) continue;

    const amounts = splitCreditByLine(invoice.state, deposit, (line) => line.kind === 'deposit');
    creditInvoice(work, invoice, { reason, amounts, uncovers: { deposit } });
    left -= deposit;
  }
}

export const changeDepositAction = action(ChangeDeposit, async (work, command) => {
  const { security_deposit, reason } = command;
  const tenancy = await loadLatestTenancy(work, command);
  const account = await loadAccount(work, tenancy.id);
  checkNotSettled(account);

  const [held] = openingDeposits(account);
  const heldBefore = openingDepositBalance(account);
  const heldNow = command.already_held ?? Math.min(heldBefore, security_deposit);
  if (heldNow > security_deposit) {
    throw new InvalidInput({ already_held: 'Already held cannot be more than the deposit' });
  }
  if (heldNow !== heldBefore) {
    const [first = tenancy] = account.tenancies;
    const date = held?.state.date ?? first.state.start_date;
    const excess =
      command.excess_deposit ?? (command.already_held == null ? 'owed_back' : 'correction');
    await changeOpeningDeposit(work, account, first, { amount: heldNow, date }, { excess, reason });
  }

  const billed = sumOf(account.invoices, ({ state }) => coveredAmount(state, 'deposit'));
  const difference = security_deposit - heldNow - billed;
  if (difference > 0) await invoiceDeposit(work, tenancy, difference, documentDates(work.today));
  else creditDeposit(work, account, -difference, reason);

  const cleared = security_deposit === 0 && { deposit_paid_date: null };
  updateDeposit(work, tenancy, { security_deposit, ...cleared });
  await rebalance(work, tenancy.id);
  return tenancy.id;
});
