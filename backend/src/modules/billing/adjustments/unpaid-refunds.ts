import { displayIdOf, type Consequence } from '../../../platform/index.js';
import { fundsOf, loadAccount } from '../accounts/account.js';
import { outstandingOn } from '../accounts/allocation.js';
import { isOpen } from '../bills/bill.js';
import { billRecord } from '../bills/projection.js';
import { receiptRecord } from '../receipts/projection.js';
import type { Receipt } from '../receipts/receipt.js';

/** Otherwise somebody would pay back money that never came. */
export const unpaidRefundWarning: Consequence<Receipt> = {
  type: receiptRecord,

  async draw(work, receipt, before) {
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
