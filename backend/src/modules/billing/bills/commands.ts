import { COST_CATEGORIES } from '#common/billing';
import type { Day } from '#common/calendar';
import type { Cents } from '#common/money';
import { formatMonth, monthOf } from '#common/months';
import { action } from '#platform/define';
import { Conflict, InvalidInput } from '#platform/errors';
import { Requires, type UnitOfWork } from '#platform/eventing';
import {
  CalendarDay,
  Choice,
  givenValues,
  Money,
  type LoadedRecord,
  type OneOf,
} from '#platform/records';
import { PropertyReference } from '#modules/portfolio';
import {
  addCreditNote,
  checkIsOutstanding,
  enterBill,
  rebalanceBills,
  voidBill,
} from '../payables/bills.js';
import { loadAccount } from '../receivables/account.js';
import { voidAdjustment } from '../receivables/adjustments.js';
import { voidInvoice } from '../receivables/invoices.js';
import { rebalance } from '../receivables/rebalance.js';
import { BillDetails, billRecord, rentCoveredBy, type Bill } from '../records/bill.js';
import { documentDates, loadUnvoided } from '../records/posting.js';
import { CommandWithReason } from '../shared/commands.js';
import { rechargesOf } from '../utilities/recharge.js';

function checkPeriod({ period_start, period_end }: BillDetails): void {
  if (period_start && !period_end) throw new InvalidInput({ period_end: 'Period end is required' });
  if (period_end && !period_start) {
    throw new InvalidInput({ period_start: 'Period start is required' });
  }
  if (period_start && period_end && period_end < period_start) {
    throw new InvalidInput({ period_end: 'Period end cannot be before period start' });
  }
}

@Requires('post')
export class EnterBill extends BillDetails {
  @PropertyReference() property_id!: string;
  @Choice('Category', COST_CATEGORIES, { required: true }) category!: OneOf<typeof COST_CATEGORIES>;

  @CalendarDay('Due date', { description: '14 days after its date, unless given' })
  due_date?: Day | null;
}

export const enterBillAction = action(EnterBill, async (work, command) => {
  const { category, date, period_end } = command;
  checkPeriod(command);

  const isUtilities = category === 'utilities';
  if (isUtilities && !period_end) work.warn('Without a period, this bill cannot be recharged');

  const bill = await enterBill(work, {
    ...givenValues(BillDetails, command),
    ...documentDates(date, command.due_date),
    ...(isUtilities && period_end && { month: monthOf(period_end) }),
    property_id: command.property_id,
    category,
  });
  return bill.id;
});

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
  if ((await rechargesOf(work, bill)).length > 0) {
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
  reason: string,
): Promise<void> {
  const { tenancy_id } = bill.state;
  const account = tenancy_id ? await loadAccount(work, tenancy_id) : undefined;
  const refund = account?.adjustments.find(({ state }) => state.bill_id === bill.id);
  if (!refund) throw new Conflict('A refund follows from its settlement. Void the settlement');

  await voidBill(work, bill, reason);
  voidAdjustment(work, refund, reason);
  await rebalance(work, refund.state.tenancy_id);
}

class VoidBill extends CommandWithReason {}

/** Also voids the invoices that recharge the bill. */
export const voidBillAction = action(VoidBill, async (work, { id, reason }) => {
  const bill = await loadUnvoided(work, billRecord, id);
  if (bill.state.category === 'refund') {
    await voidRefund(work, bill, reason);
    return id;
  }

  await voidBill(work, bill, reason);
  if (rentCoveredBy(bill.state) > 0) {
    work.warn(`The next rent run will raise ${formatMonth(bill.state.month)} again`);
  }

  const recharges = await rechargesOf(work, bill);
  for (const invoice of recharges) voidInvoice(work, invoice, reason);
  await rebalance(work, ...recharges.map((invoice) => invoice.state.tenancy_id));

  return id;
});
