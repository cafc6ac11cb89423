import { formatCents, sumOf, type Cents } from '#common/money';
import { action } from '#platform/define';
import { Conflict, InvalidInput } from '#platform/errors';
import { Requires, type Targeted, type UnitOfWork } from '#platform/eventing';
import { Flag, Money, PickFields, type LoadedRecord } from '#platform/records';
import { propertyLeaseRecord } from '#modules/portfolio';
import { enterBill, rebalanceBills } from '../payables/bills.js';
import { recordPayment } from '../payments/commands.js';
import type { Bill, BillDraft } from '../records/bill.js';
import { documentDates, TransferFields } from '../records/posting.js';
import { depositBill, mainLandlordOf } from '../rent/lease-rent.js';
import {
  checkNotHandedBack,
  depositOf,
  postedOn,
  unbilledDeposit,
  type DepositPart,
} from './deposit.js';

/** A sum that is paid for a lease outside a rent run. `id` is the lease's. */
@Requires('post')
export class LeasePayment
  extends PickFields(TransferFields, ['date', 'payment_method', 'reference', 'bank_account_id'])
  implements Targeted
{
  id!: string;

  @Money('Amount', { positive: true, description: 'As suggested, unless given' })
  amount?: Cents | null;

  @Flag('Leave to pay', { description: 'Enters the bill without its payment' })
  leave_to_pay?: boolean | null;
}

/** Enters the bill and, unless it is left to pay, its payment. */
export async function billAndPay(
  work: UnitOfWork,
  command: LeasePayment,
  draft: BillDraft,
): Promise<LoadedRecord<Bill>> {
  const bill = await enterBill(work, draft);
  if (command.leave_to_pay) {
    await rebalanceBills(work, bill.id);
    return bill;
  }

  const { date, payment_method, reference, bank_account_id } = command;
  if (date > work.today) work.warn('This payment is dated after today');
  await recordPayment(work, bill, {
    date,
    amount: draft.amount,
    payment_method,
    reference,
    bank_account_id,
  });
  return bill;
}

/** The good faith deposit while nothing is lodged, and after that the rest of the deposit. */
export function suggestedDeposit(upTo: DepositPart[]): Cents {
  const { goodfaith_deposit: goodFaith, deposit_paid_date } = upTo.at(-1)?.lease.state ?? {};
  if (deposit_paid_date) return 0;

  const unbilled = unbilledDeposit(upTo);
  return goodFaith && sumOf(upTo, postedOn) === 0 ? Math.min(goodFaith, unbilled) : unbilled;
}

export class PayLeaseDeposit extends LeasePayment {}

/** For the good faith deposit, or a later increase. A rent run then bills only what is left. */
export const payDepositAction = action(PayLeaseDeposit, async (work, command) => {
  const lease = await work.load(propertyLeaseRecord, command);
  await checkNotHandedBack(work, lease);

  const { upTo } = await depositOf(work, lease);
  const unbilled = unbilledDeposit(upTo);
  const amount = command.amount ?? suggestedDeposit(upTo);
  if (unbilled === 0 || amount > unbilled) {
    const message = `Only ${formatCents(unbilled)} of the deposit has not been billed`;
    throw new Conflict(message, { amount: message });
  }
  if (amount === 0) throw new InvalidInput({ amount: 'Amount is required' });

  const { property_id } = lease.state;
  const payee_id = await mainLandlordOf(work, property_id);
  const terms = {
    ...documentDates(command.date, command.date),
    lease_id: lease.id,
    property_id,
    payee_id,
  };
  return (await billAndPay(work, command, depositBill(terms, amount))).id;
});
