import { CommandHandler } from '@nestjs/cqrs';
import type { Day } from '../../../../../common/calendar.js';
import { formatCents, type Cents } from '../../../../../common/money.js';
import {
  CalendarDay,
  Conflict,
  Decider,
  displayIdOf,
  Money,
  Requires,
  type Folded,
  type Targeted,
  type Work,
} from '../../../platform/index.js';
import { mainTenantOf, tenancyRecord, type Tenancy } from '../../leasing/index.js';
import { balanceOf, loadAccount } from '../accounts/account.js';
import { rebalance } from '../accounts/rebalance.js';
import type { Bill } from '../bills/bill.js';
import { enterBill, voidBill } from '../bills/decisions.js';
import { datedOn } from '../postings/posting.js';
import { postAdjustment, voidAdjustment } from './decisions.js';

/** About any tenancy of the account. */
@Requires('write')
export class RefundCredit implements Targeted {
  id!: string;
  @CalendarDay('Date', { required: true }) date!: Day;
  @Money('Amount', { required: true, positive: true }) amount!: Cents;
}

/** The bill posts nothing itself: the settlement or the adjustment that it belongs to does. */
export function billRefund(
  work: Work,
  tenancy: Folded<Tenancy>,
  { date, amount }: Pick<Bill, 'date' | 'amount'>,
  what: string,
) {
  return enterBill(work, {
    ...datedOn(date),
    property_id: tenancy.state.property_id,
    tenancy_id: tenancy.id,
    payee_id: mainTenantOf(tenancy.state),
    category: 'refund',
    description: `${what} on Tenancy ${displayIdOf(tenancy)}`,
    amount,
  });
}

@CommandHandler(RefundCredit)
export class RefundCreditHandler extends Decider<RefundCredit> {
  protected async decide(command: RefundCredit, work: Work): Promise<string> {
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

    const bill = await billRefund(work, tenancy, command, 'Refund of credit');
    await postAdjustment(work, tenancy, { kind: 'refund', date, amount, bill_id: bill.id });
    await rebalance(work, tenancy.id);
    return bill.id;
  }
}

/** Voids the bill of a refund together with its adjustment, so that the credit is back. */
export async function voidRefund(work: Work, bill: Folded<Bill>, reason: string): Promise<void> {
  const { tenancy_id } = bill.state;
  const account = tenancy_id ? await loadAccount(work, tenancy_id) : undefined;
  const refund = account?.adjustments.find(({ state }) => state.bill_id === bill.id);
  if (!refund) throw new Conflict('A refund follows from its settlement. Void the settlement');

  await voidBill(work, bill, reason);
  voidAdjustment(work, refund, reason);
  await rebalance(work, refund.state.tenancy_id);
}
