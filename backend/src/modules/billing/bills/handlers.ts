import { CommandHandler } from '@nestjs/cqrs';
import { formatCents } from '../../../../../common/money.js';
import { formatMonth, monthOf } from '../../../../../common/months.js';
import {
  Conflict,
  Decider,
  givenValues,
  InvalidInput,
  type Folded,
  type Work,
} from '../../../platform/index.js';
import { contactRecord } from '../../people/index.js';
import { propertyRecord } from '../../portfolio/index.js';
import { rebalance } from '../accounts/rebalance.js';
import { voidRefund } from '../adjustments/refund.js';
import { reopenCommission } from '../commissions/decisions.js';
import { voidInvoice } from '../invoices/decisions.js';
import { checkNotVoid, datedOn } from '../postings/posting.js';
import { rechargesOf } from '../utilities/recharge.js';
import { rentCoveredBy, type Bill } from './bill.js';
import { CreditBill, EnterBill, VoidBill } from './commands.js';
import { creditBill, enterBill, outstandingOnBill, voidBill } from './decisions.js';
import { BillDetails } from './fields.js';
import { billRecord } from './projection.js';

function checkPeriod({ period_start, period_end }: BillDetails): void {
  if (period_start && !period_end) throw new InvalidInput({ period_end: 'Period end is required' });
  if (period_end && !period_start) {
    throw new InvalidInput({ period_start: 'Period start is required' });
  }
  if (period_start && period_end && period_end < period_start) {
    throw new InvalidInput({ period_end: 'Period end cannot be before period start' });
  }
}

async function loadStanding(work: Work, id: string): Promise<Folded<Bill>> {
  const bill = await work.load(billRecord, { id });
  checkNotVoid(bill);
  return bill;
}

@CommandHandler(EnterBill)
export class EnterBillHandler extends Decider<EnterBill> {
  protected async decide(command: EnterBill, work: Work): Promise<string> {
    const { category, date, period_end, payee_id } = command;
    checkPeriod(command);
    const property = await work.referenced(propertyRecord, 'property_id', command.property_id);
    if (payee_id) await work.referenced(contactRecord, 'payee_id', payee_id);

    const isUtilities = category === 'utilities';
    if (isUtilities && !period_end) work.warn('Without a period, this bill cannot be recharged');

    const bill = await enterBill(work, {
      ...givenValues(BillDetails, command),
      ...datedOn(date, command.due_date),
      ...(isUtilities && period_end && { month: monthOf(period_end) }),
      property_id: property.id,
      category,
    });
    return bill.id;
  }
}

@CommandHandler(CreditBill)
export class CreditBillHandler extends Decider<CreditBill> {
  protected async decide({ id, amount, reason }: CreditBill, work: Work): Promise<string> {
    const bill = await loadStanding(work, id);
    if (bill.state.category === 'refund') {
      throw new Conflict(
        'A refund cannot be credited. Void it, or the settlement that it follows from',
      );
    }

    const outstanding = Math.max(await outstandingOnBill(work, bill), 0);
    if (amount > outstanding) {
      const message = `Only ${formatCents(outstanding)} is outstanding on this bill`;
      throw new Conflict(message, { amount: message });
    }
    if ((await rechargesOf(work, bill)).length > 0) {
      work.warn('The invoices that recharge this bill stay as they are');
    }

    await creditBill(work, bill, { amount, reason });
    return id;
  }
}

/** What was recharged of it is voided too, and its commission can be approved anew. */
@CommandHandler(VoidBill)
export class VoidBillHandler extends Decider<VoidBill> {
  protected async decide({ id, reason }: VoidBill, work: Work): Promise<string> {
    const bill = await loadStanding(work, id);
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

    await reopenCommission(work, bill);
    return id;
  }
}
