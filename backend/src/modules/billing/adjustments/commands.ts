import { later, type Day } from '#common/calendar';
import { formatCents, sumOf, type Cents } from '#common/money';
import { action } from '#platform/define';
import { Conflict, InvalidInput } from '#platform/errors';
import { Requires, type Targeted, type UnitOfWork } from '#platform/eventing';
import {
  CalendarDay,
  displayIdOf,
  Flag,
  PickFields,
  Uuid,
  type LoadedRecord,
} from '#platform/records';
import { checkNotCancelled, tenancyRecord, type Tenancy } from '#modules/leasing';
import { voidBill } from '../payables/bills.js';
import { checkNotSettled, debtsOf, fundsOf, loadAccount } from '../receivables/account.js';
import { postAdjustment, voidAdjustment } from '../receivables/adjustments.js';
import { cancelUnpaidDeposit, warnIfDepositIsHeld } from '../receivables/deposits.js';
import { rebalance } from '../receivables/rebalance.js';
import { AdjustmentFields, adjustmentRecord } from '../records/adjustment.js';
import { allocationTo, outstandingOn } from '../records/allocation.js';
import { billRecord } from '../records/bill.js';
import { isPosted, loadUnvoided } from '../records/posting.js';
import { CommandWithReason } from '../shared/commands.js';

/** Posts what a tenancy owed, or had in credit, when its billing began in Roomledger. */
export async function enterOpeningBalance(
  work: UnitOfWork,
  tenancy: LoadedRecord<Tenancy>,
  amount: Cents,
  date?: Day | null,
): Promise<string> {
  if (amount === 0) throw new InvalidInput({ amount: 'Amount cannot be zero' });

  const { adjustments } = await loadAccount(work, tenancy.id);
  const existing = adjustments
    .filter(isPosted)
    .find(({ state }) => state.kind === 'opening_balance' && state.tenancy_id === tenancy.id);
  if (existing) {
    throw new Conflict(`This tenancy has an opening balance. Void ${displayIdOf(existing)} first`);
  }

  const { start_date, bill_from } = tenancy.state;
  const opening = await postAdjustment(work, tenancy, {
    kind: 'opening_balance',
    date: date ?? later(start_date, bill_from ?? start_date),
    amount,
  });
  await rebalance(work, tenancy.id);
  return opening.id;
}

/** `id` is the tenancy's. */
@Requires('post')
export class EnterOpeningBalance
  extends PickFields(AdjustmentFields, ['amount'])
  implements Targeted
{
  id!: string;
  @CalendarDay('Date', { description: 'The first day to bill, unless given' }) date?: Day | null;
}

export const enterOpeningBalanceAction = action(EnterOpeningBalance, async (work, command) => {
  const tenancy = await work.load(tenancyRecord, command);
  return enterOpeningBalance(work, tenancy, command.amount, command.date);
});

/** `id` is the tenancy's. */
export class WriteOffDebt extends CommandWithReason {
  @CalendarDay('Date', { description: 'Today, unless given' }) date?: Day | null;

  @Uuid('Invoice', { description: 'All that the tenancy owes, unless given' })
  invoice_id?: string | null;

  @Flag('Whole account', {
    description:
      'Also what its renewals and changes of room owe. Each tenancy gets a write-off of its own, and the answer is the latest',
  })
  whole_account?: boolean | null;
}

export const writeOffDebtAction = action(WriteOffDebt, async (work, command) => {
  const tenancy = await work.load(tenancyRecord, command);
  const { invoice_id, reason, whole_account } = command;
  const date = command.date ?? work.today;
  const isChosen = (id: string, tenancyId: string) =>
    (Boolean(whole_account) || tenancyId === tenancy.id) && (invoice_id ?? id) === id;

  // An unpaid deposit is not a bad debt, and writing it off would make it appear to be held.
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

  // Each tenancy gets its own write-off, so that the loss falls on the property that had the
  // income.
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
});

class VoidAdjustment extends CommandWithReason {}

export const voidAdjustmentAction = action(VoidAdjustment, async (work, command) => {
  const adjustment = await loadUnvoided(work, adjustmentRecord, command.id);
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
});
