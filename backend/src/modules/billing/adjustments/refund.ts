import type { Day } from '#common/calendar';
import { formatCents, type Cents } from '#common/money';
import { action, RecordCommand } from '#platform/define';
import { Conflict } from '#platform/errors';
import { Requires, type ChangeHandler } from '#platform/eventing';
import { CalendarDay, displayIdOf, Money } from '#platform/records';
import { tenancyRecord } from '#modules/leasing';
import { enterRefundBill } from '../payables/bills.js';
import { balanceOf, fundsOf, loadAccount } from '../receivables/account.js';
import { postAdjustment } from '../receivables/adjustments.js';
import { rebalance } from '../receivables/rebalance.js';
import { outstandingOn } from '../records/allocation.js';
import { billRecord, isOpen } from '../records/bill.js';
import { receiptRecord, type Receipt } from '../records/receipt.js';

/** `id` is that of any tenancy of the account. */
@Requires('post')
class RefundCredit extends RecordCommand {
  @CalendarDay('Date', { required: true }) date!: Day;
  @Money('Amount', { required: true, positive: true }) amount!: Cents;
}

export const refundCreditAction = action(RefundCredit, async (work, command) => {
  const { date, amount } = command;
  const tenancy = await work.load(tenancyRecord, command);

  const credit = -balanceOf(await loadAccount(work, tenancy.id));
  if (amount > credit) {
    const message =
      credit > 0
        ? `The account is only ${formatCents(credit)} in credit`
        : 'The account has no credit to refund';
    throw new Conflict(message, { amount: message });
  }

  const bill = await enterRefundBill(work, tenancy, command, 'Refund of credit');
  await postAdjustment(work, tenancy, { kind: 'refund', date, amount, bill_id: bill.id });
  await rebalance(work, tenancy.id);
  return bill.id;
});

/** Warns when a voided receipt funded an unpaid refund, so that staff do not pay the refund out. */
export const unpaidRefundWarning: ChangeHandler<Receipt> = {
  type: receiptRecord,

  async onChange(work, receipt, before) {
    if (!receipt.state.voided || !before || before.state.voided) return;

    const account = await loadAccount(work, receipt.state.tenancy_id);
    const billIds = account.adjustments
      .filter(({ id }) => before.state.allocations.some(({ debt_id }) => debt_id === id))
      .filter(({ id, state }) => outstandingOn({ id, amount: state.amount }, fundsOf(account)) > 0)
      .flatMap(({ state }) => state.bill_id ?? []);

    for (const bill of await work.findAll(billRecord, billIds)) {
      if (!isOpen(bill.state)) continue;
      work.warn(
        `${displayIdOf(bill)} refunds money from this receipt, and has not been paid. Void it, or the tenants will owe what it pays`,
      );
    }
  },
};
