import type { Cents } from '#common/money';
import { formatMonth } from '#common/months';
import { action } from '#platform/define';
import { Conflict } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { Money, type LoadedRecord } from '#platform/records';
import { addCreditNote, checkIsOutstanding, rebalanceBills, voidBill } from '../payables/bills.js';
import { loadAccount } from '../receivables/account.js';
import { voidAdjustment } from '../receivables/adjustments.js';
import { voidInvoice } from '../receivables/invoices.js';
import { rebalance } from '../receivables/rebalance.js';
import { billRecord, rentCoveredBy, type Bill } from '../records/bill.js';
import { loadUnvoided } from '../records/posting.js';
import { CommandWithReason } from '../shared/commands.js';
import { isRecharged, rechargesOf } from '../utilities/recharge.js';
import { chargesFrom, deleteCharges } from '../utilities/with-rent.js';

class CreditBill extends CommandWithReason {
  @Money('Amount', { required: true, positive: true }) amount!: Cents;
}

export const creditBillAction = action(CreditBill, async (work, { id, amount, reason }) => {
  const bill = await loadUnvoided(work, billRecord, id);
  if (bill.state.category === 'refund') {
    throw new Conflict(
      'A refund cannot be credited. Void it, or the settlement that it follows from',
    );
  }

  await checkIsOutstanding(work, bill, amount);
  if (await isRecharged(work, bill)) {
    work.warn('The invoices that recharge this bill stay as they are');
  }

  addCreditNote(work, bill, { amount, reason });
  await rebalanceBills(work, id);
  return id;
});

/** Voids a refund's bill and its adjustment, which restores the account's credit. */
async function voidRefund(
  work: UnitOfWork,
  bill: LoadedRecord<Bill>,
  tenancyId: string,
  reason: string,
): Promise<void> {
  const account = await loadAccount(work, tenancyId);
  const refund = account.adjustments.find(({ state }) => state.bill_id === bill.id);
  if (!refund) throw new Conflict('A refund follows from its settlement. Void the settlement');

  await voidBill(work, bill, reason);
  voidAdjustment(work, refund, reason);
  await rebalance(work, refund.state.tenancy_id);
}

class VoidBill extends CommandWithReason {}

/** Also voids the invoices that recharge the bill. */
export const voidBillAction = action(VoidBill, async (work, { id, reason }) => {
  const bill = await loadUnvoided(work, billRecord, id);
  if (bill.state.category === 'refund' && bill.state.tenancy_id) {
    await voidRefund(work, bill, bill.state.tenancy_id, reason);
    return id;
  }

  await voidBill(work, bill, reason);
  if (rentCoveredBy(bill.state) > 0) {
    work.warn(`The next rent run will raise ${formatMonth(bill.state.month)} again`);
  }

  deleteCharges(work, await chargesFrom(work, bill));
  const recharges = await rechargesOf(work, bill);
  for (const invoice of recharges) voidInvoice(work, invoice, reason);
  await rebalance(work, ...recharges.map((invoice) => invoice.state.tenancy_id));

  return id;
});
