import { CommandHandler } from '@nestjs/cqrs';
import { sumOf, type Cents } from '../../../../../common/money.js';
import { EXCESS_DEPOSIT_CHOICES } from '../../../../../common/options.js';
import {
  Choice,
  Decider,
  InvalidInput,
  Money,
  type Folded,
  type Work,
} from '../../../platform/index.js';
import {
  loadLatest,
  updateDeposit,
  type ExcessDeposit,
  type Tenancy,
} from '../../leasing/index.js';
import { checkNotSettled, loadAccount, type TenantAccount } from '../accounts/account.js';
import { rebalance } from '../accounts/rebalance.js';
import { addressedTo, creditInvoice, issue } from '../invoices/decisions.js';
import { covered, invoiceLine, spreadCredit } from '../invoices/invoice.js';
import { datedOn, Reasoned } from '../postings/posting.js';
import { changeHeld } from './held.js';
import { alreadyHeld, stillHeld } from './unpaid.js';

/** About a tenancy whose deposit can no longer be typed in. The difference is billed or credited. */
export class ChangeDeposit extends Reasoned {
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

function creditDeposit(work: Work, account: TenantAccount, amount: Cents, reason: string): void {
  let left = amount;

  for (const invoice of [...account.invoices].reverse()) {
    const deposit = Math.min(left, covered(invoice.state, 'deposit'));
    if (deposit === 0) continue;

    const amounts = spreadCredit(invoice.state, deposit, (line) => line.kind === 'deposit');
    creditInvoice(work, invoice, { reason, amounts, uncovers: { deposit } });
    left -= deposit;
  }
}

function billDeposit(work: Work, tenancy: Folded<Tenancy>, deposit: Cents) {
  return issue(work, {
    ...addressedTo(tenancy),
    ...datedOn(work.today),
    kind: 'deposit',
    lines: [invoiceLine('deposit', 'Security deposit', deposit)],
    covers: { deposit },
  });
}

@CommandHandler(ChangeDeposit)
export class ChangeDepositHandler extends Decider<ChangeDeposit> {
  protected async decide(command: ChangeDeposit, work: Work): Promise<string> {
    const { security_deposit, reason } = command;
    const tenancy = await loadLatest(work, command);
    const account = await loadAccount(work, tenancy.id);
    checkNotSettled(account);

    const [held] = alreadyHeld(account);
    const heldBefore = stillHeld(account);
    const heldNow = command.already_held ?? Math.min(heldBefore, security_deposit);
    if (heldNow > security_deposit) {
      throw new InvalidInput({ already_held: 'Already held cannot be more than the deposit' });
    }
    if (heldNow !== heldBefore) {
      const [first = tenancy] = account.tenancies;
      const date = held?.state.date ?? first.state.start_date;
      const excess =
        command.excess_deposit ?? (command.already_held == null ? 'owed_back' : 'correction');
      await changeHeld(work, account, first, { amount: heldNow, date }, { excess, reason });
    }

    const billed = sumOf(account.invoices, ({ state }) => covered(state, 'deposit'));
    const difference = security_deposit - heldNow - billed;
    if (difference > 0) await billDeposit(work, tenancy, difference);
    else creditDeposit(work, account, -difference, reason);

    const cleared = security_deposit === 0 && { deposit_paid_date: null };
    updateDeposit(work, tenancy, { security_deposit, ...cleared });
    await rebalance(work, tenancy.id);
    return tenancy.id;
  }
}
