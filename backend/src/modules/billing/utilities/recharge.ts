import { formatDay, later, type Day } from '../../../../../common/calendar.js';
import { Conflict, displayIdOf, type Folded, type Work } from '../../../platform/index.js';
import { tenancyRecord } from '../../leasing/index.js';
import { rebalance } from '../accounts/rebalance.js';
import { standingOn, type Bill, type UtilityShare } from '../bills/bill.js';
import { billRecord } from '../bills/projection.js';
import { addressedTo, issue } from '../invoices/decisions.js';
import { invoiceLine } from '../invoices/invoice.js';
import { invoiceRecord } from '../invoices/projection.js';
import { checkNotVoid, datedOn, isLive } from '../postings/posting.js';
import { shareUtilities, workingOf, type Household, type UtilityBill } from './shares.js';

/** The invoices that recharge a bill, and are not void. */
export async function rechargesOf(work: Work, { state }: Folded<Bill>) {
  const ids = (state.shares ?? []).flatMap((share) => share.invoice_id ?? []);
  return (await work.findAll(invoiceRecord, ids)).filter(isLive);
}

/** A bill is recharged once, unless all the invoices for it have been voided since. */
async function rechargeable(work: Work, bill: Folded<Bill>): Promise<UtilityBill> {
  const { category, period_start, period_end, shares } = bill.state;
  checkNotVoid(bill);
  if (category !== 'utilities') throw new Conflict('Only a bill for utilities can be recharged');
  if (!period_start || !period_end) {
    throw new Conflict('This bill has no period. Void it, and enter it with one');
  }

  const wasUndone =
    shares?.some((share) => share.invoice_id) && (await rechargesOf(work, bill)).length === 0;
  if (shares && !wasUndone) throw new Conflict(`${displayIdOf(bill)} has been recharged already`);

  return { amount: standingOn(bill.state), period_start, period_end };
}

async function householdsIn(work: Work, propertyId: string, period: UtilityBill) {
  const stored = await work.db
    .selectFrom('tenancies')
    .select('id')
    .where('property_id', '=', propertyId)
    .where('start_date', '<=', period.period_end)
    .where('end_date', '>=', period.period_start)
    .where('system_deleted_at', 'is', null)
    .where('cancelled_on', 'is', null)
    .orderBy('number')
    .execute();
  const tenancies = await work.findAll(
    tenancyRecord,
    stored.map(({ id }) => id),
  );

  return tenancies.map(({ id, state }): Household => ({
    ...state,
    tenancy_id: id,
    end_date: state.end_date ?? period.period_end,
  }));
}

export async function sharesOf(work: Work, bill: Folded<Bill>) {
  const utilities = await rechargeable(work, bill);
  const households = await householdsIn(work, bill.state.property_id, utilities);
  const shares = shareUtilities(utilities, households);
  if (shares.length === 0) throw new Conflict('Nobody lived in the property in that period');

  return { utilities, shares };
}

export async function recharge(work: Work, bill: Folded<Bill>, dueDate?: Day | null) {
  const { utilities, shares } = await sharesOf(work, bill);
  const { period_start, period_end } = utilities;
  const description = `Utilities for ${formatDay(period_start)} to ${formatDay(period_end)}`;

  const invoiced = async (share: UtilityShare): Promise<UtilityShare> => {
    const line = invoiceLine('utilities', description, share.charged);
    const invoice = await issue(work, {
      ...addressedTo(await work.load(tenancyRecord, { id: share.tenancy_id })),
      ...datedOn(later(bill.state.date, period_end), dueDate),
      month: bill.state.month,
      kind: 'utilities',
      lines: [{ ...line, period_start, period_end, working: workingOf(utilities, shares, share) }],
      bill_id: bill.id,
    });
    return { ...share, invoice_id: invoice.id };
  };

  const recorded: UtilityShare[] = [];
  for (const share of shares) recorded.push(share.charged > 0 ? await invoiced(share) : share);
  work.record(billRecord, bill.id, [{ type: 'BillRecharged', data: { shares: recorded } }]);

  const charged = shares.filter((share) => share.charged > 0);
  if (charged.length === 0) work.warn('No tenancy has anything to pay, so no invoice was issued');
  await rebalance(work, ...charged.map((share) => share.tenancy_id));
}
