import { COMPANY_ID } from '#common/billing';
import { formatDay, later, type Day } from '#common/calendar';
import { action, RecordCommand } from '#platform/define';
import { Conflict } from '#platform/errors';
import { Requires, type UnitOfWork } from '#platform/eventing';
import { CalendarDay, displayIdOf, idsOf, type LoadedRecord } from '#platform/records';
import { bookedTenancies, isLetUntil, tenancyRecord } from '#modules/leasing';
import { addressedTo, issueInvoice } from '../receivables/invoices.js';
import { rebalance } from '../receivables/rebalance.js';
import { billRecord, netBillAmount, type Bill, type UtilityShare } from '../records/bill.js';
import { chargeRecord } from '../records/charge.js';
import { invoiceLine, invoiceRecord } from '../records/invoice.js';
import { checkNotVoid, documentDates, isPosted } from '../records/posting.js';
import { explainCharge, shareUtilities, type Household, type UtilityBill } from './shares.js';
import { chargesFrom, goesWithRent } from './with-rent.js';

/** The invoices that recharge a bill, apart from void ones. */
export async function rechargesOf(work: UnitOfWork, { state }: LoadedRecord<Bill>) {
  const ids = (state.shares ?? []).flatMap((share) => share.invoice_id ?? []);
  return (await work.findAll(invoiceRecord, ids)).filter(isPosted);
}

/** Whether any of its shares is still asked of a tenant. */
export async function isRecharged(work: UnitOfWork, bill: LoadedRecord<Bill>): Promise<boolean> {
  return [...(await rechargesOf(work, bill)), ...(await chargesFrom(work, bill))].length > 0;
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

  const wasUndone = shares?.some((share) => share.charged > 0) && !(await isRecharged(work, bill));
  if (shares && !wasUndone) throw new Conflict(`${displayIdOf(bill)} has been recharged already`);

  return { amount: netBillAmount(bill.state), period_start, period_end };
}

async function householdsIn(work: UnitOfWork, propertyId: string, period: UtilityBill) {
  const stored = await bookedTenancies(work.db)
    .select('id')
    .where('property_id', '=', propertyId)
    .where('start_date', '<=', period.period_end)
    .where(isLetUntil(period.period_start))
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

  const chargeShare = async (share: UtilityShare): Promise<UtilityShare> => {
    const { tenancy_id, charged: amount } = share;
    const tenancy = await work.load(tenancyRecord, { id: tenancy_id });
    const details = { period_start, period_end, working: explainCharge(utilities, shares, share) };

    if (!dueDate && (await goesWithRent(work, tenancy_id))) {
      const place = { tenancy_id, property_id: tenancy.state.property_id };
      const terms = { description, amount, frequency: 'once', start_date: period_end } as const;
      const data = { ...place, ...terms, bill_id: bill.id, recharge: details };
      work.warn("A tenant's share goes on their next rent invoice, and counts in its month");
      return {
        ...share,
        charge_id: (await work.create(chargeRecord, { type: 'ChargeCreated', data })).id,
      };
    }

    const invoice = await issueInvoice(work, {
      ...addressedTo(tenancy),
      ...documentDates(later(bill.state.date, period_end), dueDate),
      month: bill.state.month,
      kind: 'utilities',
      lines: [{ ...invoiceLine('utilities', description, amount), ...details }],
      bill_id: bill.id,
    });
    return { ...share, invoice_id: invoice.id };
  };

  const recorded: UtilityShare[] = [];
  for (const share of shares) recorded.push(share.charged > 0 ? await chargeShare(share) : share);
  work.record(billRecord, bill.id, [{ type: 'BillRecharged', data: { shares: recorded } }]);

  const charged = shares.filter((share) => share.charged > 0);
  if (charged.length === 0) work.warn('No tenancy has anything to pay, so no invoice was issued');
  await rebalance(work, ...charged.map((share) => share.tenancy_id));
}

@Requires('post')
export class RechargeBill extends RecordCommand {
  @CalendarDay('Due date', {
    description:
      'Of the invoices. 14 days after their date, unless given. With one, no share waits for a rent invoice',
  })
  due_date?: Day | null;
}

export const rechargeBillAction = action(RechargeBill, async (work, command) => {
  await recharge(work, await work.load(billRecord, command), command.due_date);
  return command.id;
});
