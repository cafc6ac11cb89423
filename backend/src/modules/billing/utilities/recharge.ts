import { COMPANY_ID } from '#common/billing';
import { formatDay, later, type Day } from '#common/calendar';
import { action, RecordCommand } from '#platform/define';
import { Conflict } from '#platform/errors';
import { Requires, type UnitOfWork } from '#platform/eventing';
import { CalendarDay, displayIdOf, idsOf, type LoadedRecord } from '#platform/records';
import { bookedTenancies, tenancyRecord } from '#modules/leasing';
import { addressedTo, issueInvoice } from '../receivables/invoices.js';
import { rebalance } from '../receivables/rebalance.js';
import { billRecord, netBillAmount, type Bill, type UtilityShare } from '../records/bill.js';
import { invoiceLine, invoiceRecord } from '../records/invoice.js';
import { checkNotVoid, documentDates, isPosted } from '../records/posting.js';
import { explainCharge, shareUtilities, type Household, type UtilityBill } from './shares.js';

/** The invoices that recharge a bill, apart from void ones. */
export async function rechargesOf(work: UnitOfWork, { state }: LoadedRecord<Bill>) {
  const ids = (state.shares ?? []).flatMap((share) => share.invoice_id ?? []);
  return (await work.findAll(invoiceRecord, ids)).filter(isPosted);
}

/** Throws unless the bill can be recharged, which needs its earlier recharges to be void. */
async function validateRechargeable(
  work: UnitOfWork,
  bill: LoadedRecord<Bill>,
): Promise<UtilityBill> {
  const { category, period_start, period_end, shares } = bill.state;
  checkNotVoid(bill);
  if (bill.state.property_id === COMPANY_ID) {
    throw new Conflict('An overhead has no tenants, so it cannot be recharged');
  }
  if (category !== 'utilities') throw new Conflict('Only a bill for utilities can be recharged');
  if (!period_start || !period_end) {
    throw new Conflict('This bill has no period. Void it, and enter it with one');
  }

  const wasUndone =
    shares?.some((share) => share.invoice_id) && (await rechargesOf(work, bill)).length === 0;
  if (shares && !wasUndone) throw new Conflict(`${displayIdOf(bill)} has been recharged already`);

  return { amount: netBillAmount(bill.state), period_start, period_end };
}

async function householdsIn(work: UnitOfWork, propertyId: string, period: UtilityBill) {
  const stored = await bookedTenancies(work.db)
    .select('id')
    .where('property_id', '=', propertyId)
    .where('start_date', '<=', period.period_end)
    .where('end_date', '>=', period.period_start)
    .orderBy('number')
    .execute();
  const tenancies = await work.findAll(tenancyRecord, idsOf(stored));

  return tenancies.map(({ id, state }): Household => ({
    ...state,
    tenancy_id: id,
    end_date: state.end_date ?? period.period_end,
  }));
}

export async function sharesOf(work: UnitOfWork, bill: LoadedRecord<Bill>) {
  const utilities = await validateRechargeable(work, bill);
  const households = await householdsIn(work, bill.state.property_id, utilities);
  const shares = shareUtilities(utilities, households);
  if (shares.length === 0) throw new Conflict('Nobody lived in the property in that period');

  return { utilities, shares };
}

async function recharge(work: UnitOfWork, bill: LoadedRecord<Bill>, dueDate?: Day | null) {
  const { utilities, shares } = await sharesOf(work, bill);
  const { period_start, period_end } = utilities;
  const description = `Utilities for ${formatDay(period_start)} to ${formatDay(period_end)}`;

  const invoiceShare = async (share: UtilityShare): Promise<UtilityShare> => {
    const line = invoiceLine('utilities', description, share.charged);
    const invoice = await issueInvoice(work, {
      ...addressedTo(await work.load(tenancyRecord, { id: share.tenancy_id })),
      ...documentDates(later(bill.state.date, period_end), dueDate),
      month: bill.state.month,
      kind: 'utilities',
      lines: [
        { ...line, period_start, period_end, working: explainCharge(utilities, shares, share) },
      ],
      bill_id: bill.id,
    });
    return { ...share, invoice_id: invoice.id };
  };

  const recorded: UtilityShare[] = [];
  for (const share of shares) recorded.push(share.charged > 0 ? await invoiceShare(share) : share);
  work.record(billRecord, bill.id, [{ type: 'BillRecharged', data: { shares: recorded } }]);

  const charged = shares.filter((share) => share.charged > 0);
  if (charged.length === 0) work.warn('No tenancy has anything to pay, so no invoice was issued');
  await rebalance(work, ...charged.map((share) => share.tenancy_id));
}

@Requires('post')
export class RechargeBill extends RecordCommand {
  @CalendarDay('Due date', {
    description: 'Of the invoices. 14 days after their date, unless given',
  })
  due_date?: Day | null;
}

export const rechargeBillAction = action(RechargeBill, async (work, command) => {
  await recharge(work, await work.load(billRecord, command), command.due_date);
  return command.id;
});
