import { CommandHandler } from '@nestjs/cqrs';
import type { Day } from '../../../../../common/calendar.js';
import { formatCents, sumOf } from '../../../../../common/money.js';
import {
  CalendarDay,
  Conflict,
  Decider,
  displayIdOf,
  Flag,
  Only,
  Reference,
  Requires,
  type Targeted,
  type Work,
} from '../../../platform/index.js';
import { checkNotCancelled, tenancyRecord } from '../../leasing/index.js';
import { checkNotSettled, debtsOf, fundsOf, loadAccount } from '../accounts/account.js';
import { allocationTo, outstandingOn } from '../accounts/allocation.js';
import { rebalance } from '../accounts/rebalance.js';
import { voidBill } from '../bills/decisions.js';
import { billRecord } from '../bills/projection.js';
import { cancelUnpaidDeposit, warnIfDepositIsHeld } from '../deposits/unpaid.js';
import { checkNotVoid, Reasoned } from '../postings/posting.js';
import { AdjustmentFields } from './adjustment.js';
import { enterOpeningBalance, postAdjustment, voidAdjustment } from './decisions.js';
import { adjustmentRecord } from './projection.js';

/** About a tenancy. */
@Requires('write')
export class EnterOpeningBalance extends Only(AdjustmentFields, ['amount']) implements Targeted {
  id!: string;
  @CalendarDay('Date', { description: 'The first day to bill, unless given' }) date?: Day | null;
}

/** About a tenancy. */
export class WriteOffDebt extends Reasoned {
  @CalendarDay('Date', { description: 'Today, unless given' }) date?: Day | null;

  @Reference('Invoice', { description: 'All that the tenancy owes, unless given' })
  invoice_id?: string | null;

  @Flag('Whole account', {
    description:
      'Also what its renewals and changes of room owe. Each tenancy gets a write-off of its own, and the answer is the latest',
  })
  whole_account?: boolean | null;
}

export class VoidAdjustment extends Reasoned {}

@CommandHandler(EnterOpeningBalance)
export class EnterOpeningBalanceHandler extends Decider<EnterOpeningBalance> {
  protected async decide(command: EnterOpeningBalance, work: Work): Promise<string> {
    const tenancy = await work.load(tenancyRecord, command);
    return enterOpeningBalance(work, tenancy, command.amount, command.date);
  }
}

@CommandHandler(WriteOffDebt)
export class WriteOffDebtHandler extends Decider<WriteOffDebt> {
  protected async decide(command: WriteOffDebt, work: Work): Promise<string[]> {
    const tenancy = await work.load(tenancyRecord, command);
    const { invoice_id, reason, whole_account } = command;
    const date = command.date ?? work.today;
    const isChosen = (id: string, tenancyId: string) =>
      (Boolean(whole_account) || tenancyId === tenancy.id) && (invoice_id ?? id) === id;

    // A deposit that never came is no loss, and must not be left looking as if it were held.
    const before = await loadAccount(work, tenancy.id);
    const invoices = before.invoices.filter(({ id, state }) => isChosen(id, state.tenancy_id));
    const cancelled = cancelUnpaidDeposit(work, before, invoices, date);

    const account = await loadAccount(work, tenancy.id);
    const allocations = debtsOf(account)
      .filter((debt) => isChosen(debt.id, debt.tenancy_id))
      .map((debt) => allocationTo(debt, outstandingOn(debt, fundsOf(account))))
      .filter((allocation) => allocation.amount > 0);
    if (allocations.length === 0) {
      throw new Conflict(
        cancelled > 0
          ? 'Only the deposit is unpaid, and a deposit is not a bad debt. Change or settle it'
          : 'There is nothing outstanding to write off',
      );
    }

    // One for each tenancy, so that the loss falls on the property that had the income.
    const ids: string[] = [];
    for (const debtor of account.tenancies) {
      const own = allocations.filter((allocation) => allocation.tenancy_id === debtor.id);
      const amount = sumOf(own, (allocation) => allocation.amount);
      if (amount === 0) continue;

      const fields = { kind: 'write_off', date, amount, reason } as const;
      const writeOff = await postAdjustment(work, debtor, fields, own);
      ids.unshift(writeOff.id);
      if (own.length < allocations.length) {
        const debt = `${formatCents(amount)} of Tenancy ${displayIdOf(debtor)}`;
        work.noteMovement(`${debt} was written off, on ${displayIdOf(writeOff)}`);
      }
    }
    warnIfDepositIsHeld(work, account);
    await rebalance(work, tenancy.id);
    return ids;
  }
}

@CommandHandler(VoidAdjustment)
export class VoidAdjustmentHandler extends Decider<VoidAdjustment> {
  protected async decide(command: VoidAdjustment, work: Work): Promise<string> {
    const adjustment = await work.load(adjustmentRecord, command);
    checkNotVoid(adjustment);
    const { kind, tenancy_id, bill_id } = adjustment.state;
    if (kind === 'deposit_held') {
      throw new Conflict('A deposit that is already held is changed on its tenancy');
    }
    if (kind === 'deposit_returned') {
      checkNotCancelled(await work.load(tenancyRecord, { id: tenancy_id }));
      checkNotSettled(await loadAccount(work, tenancy_id));
    }

    if (bill_id) await voidBill(work, await work.load(billRecord, { id: bill_id }), command.reason);
    voidAdjustment(work, adjustment, command.reason);
    await rebalance(work, tenancy_id);
    return adjustment.id;
  }
}
