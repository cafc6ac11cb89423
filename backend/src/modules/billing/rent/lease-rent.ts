import { earlier, type Day } from '../../../../../common/calendar.js';
import { formatCents, type Cents } from '../../../../../common/money.js';
import { formatMonth } from '../../../../../common/months.js';
import { displayIdOf, type Consequence, type Folded, type Work } from '../../../platform/index.js';
import { propertyLeaseRecord, propertyRecord, type PropertyLease } from '../../portfolio/index.js';
import { rentCoveredBy, standingOn, type Bill, type BillDraft } from '../bills/bill.js';
import { creditBill, enterBill } from '../bills/decisions.js';
import { billRecord } from '../bills/projection.js';
import { withNewOnes } from '../postings/find.js';
import { isLive } from '../postings/posting.js';
import { checkFewEnough } from './limit.js';
import {
  describeRent,
  differencesSoFar,
  dueDateIn,
  rentChanged,
  totalByMonth,
  type BilledRent,
  type RentDifference,
  type RentTerms,
} from './schedule.js';

export interface LeaseToBill extends RentTerms {
  lease_id: string;
  property_id: string;
  /** The main landlord. */
  payee_id: string | null;
}

/** A bill for each of the months in which more is owed to the landlord. */
export function rentBills(
  lease: LeaseToBill,
  billed: BilledRent,
  differences: RentDifference[],
  today: Day,
): BillDraft[] {
  const { lease_id, property_id, payee_id } = lease;

  return differences.flatMap(({ month, rent, amount }): BillDraft[] => {
    if (!rent || amount < 0) return [];

    return [
      {
        lease_id,
        property_id,
        payee_id,
        category: 'rent',
        description: describeRent(rent, Boolean(billed.get(month))),
        month,
        date: earlier(rent.first, today),
        due_date: dueDateIn(month, lease),
        period_start: rent.first,
        period_end: rent.last,
        amount,
        covers_rent: amount,
      },
    ];
  });
}

async function rentBillsOf(work: Work, leaseId: string): Promise<Folded<Bill>[]> {
  const stored = await work.db
    .selectFrom('bills')
    .select('id')
    .where('lease_id', '=', leaseId)
    .execute();

  const bills = await withNewOnes(work, billRecord, stored, (bill) => bill.lease_id === leaseId);
  return bills.filter((bill) => isLive(bill) && bill.state.covers_rent);
}

/** From the month's newest bill back. What the landlord forgave is left alone. */
async function creditRent(work: Work, bills: Folded<Bill>[], total: Cents) {
  let left = total;

  for (const bill of [...bills].reverse()) {
    const amount = Math.min(left, standingOn(bill.state));
    if (amount === 0) continue;

    const note = { reason: 'The lease was corrected', amount, uncovers_rent: amount };
    await creditBill(work, bill, note);
    work.noteMovement(`${formatCents(amount)} was credited on ${displayIdOf(bill)}`);
    left -= amount;
  }
}

/** Correcting a lease after billing credits or raises the difference, as for a tenancy. */
export const leaseConsequence: Consequence<PropertyLease> = {
  type: propertyLeaseRecord,

  async draw(work, { id, state }, before) {
    if (!before || !rentChanged(before.state, state)) return;

    const bills = await rentBillsOf(work, id);
    const billed = totalByMonth(bills.map((bill) => [bill.state.month, rentCoveredBy(bill.state)]));
    const differences = differencesSoFar(state, billed);
    checkFewEnough(differences);

    for (const { month, amount } of differences.filter((one) => one.amount < 0)) {
      const ofMonth = bills.filter((bill) => bill.state.month === month);
      await creditRent(work, ofMonth, -amount);
    }

    const property = await work.load(propertyRecord, { id: state.property_id });
    const payee_id = property.state.landlords.find((link) => link.main)?.contact_id ?? null;
    const lease = { ...state, lease_id: id, payee_id };

    for (const draft of rentBills(lease, billed, differences, work.today)) {
      const bill = await enterBill(work, draft);
      const raised = `${formatCents(draft.amount)} was raised for ${formatMonth(draft.month)}`;
      work.noteMovement(`${raised}, on ${displayIdOf(bill)}`);
    }
  },
};
