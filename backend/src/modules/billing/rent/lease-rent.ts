import { earlier, type Day } from '../../../../../common/calendar.js';
import type { Cents } from '../../../../../common/money.js';
import { formatMonth, monthOf } from '../../../../../common/months.js';
import { displayIdOf, type Consequence, type Folded, type Work } from '../../../platform/index.js';
import { propertyLeaseRecord, propertyRecord, type PropertyLease } from '../../portfolio/index.js';
import { rentCoveredBy, standingOn, type Bill, type BillDraft } from '../bills/bill.js';
import { addCreditNote, enterBill, markIfCleared, voidBills } from '../bills/decisions.js';
import { billRecord } from '../bills/projection.js';
import { paymentsOf } from '../bills/set-offs.js';
import { withNewOnes } from '../postings/find.js';
import { isLive, reversalToday } from '../postings/posting.js';
import { checkFewEnough, checkFewEnoughCredits, mistypedMonths } from './limit.js';
import { noteRent, type RentNote } from './notes.js';
import {
  datedAfter,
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

const CORRECTED = 'The lease was corrected';

/** The deposit that is lodged with a lease's first rent. */
export function depositBill(rent: BillDraft, amount: Cents): BillDraft {
  const { lease_id, property_id, payee_id, month, date, due_date } = rent;
  const shared = { lease_id, property_id, payee_id, month, date, due_date };
  return { ...shared, category: 'deposit', description: 'Security deposit', amount };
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
        description: describeRent(rent, billed.get(month)),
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

async function billsOf(work: Work, leaseId: string): Promise<Folded<Bill>[]> {
  const stored = await work.db
    .selectFrom('bills')
    .select('id')
    .where('lease_id', '=', leaseId)
    .execute();

  const bills = await withNewOnes(work, billRecord, stored, (bill) => bill.lease_id === leaseId);
  return bills.filter(isLive);
}

function billedOn(bills: Folded<Bill>[]): BilledRent {
  const rent = bills.map(({ state }) => state).filter((bill) => bill.covers_rent);
  return totalByMonth(rent.map((bill) => [bill.month, rentCoveredBy(bill)]));
}

/** Voids the unpaid bills of a mistyped year. The deposit among them moves to the lease's real start. */
async function voidMistypedMonths(work: Work, { id, state }: Folded<PropertyLease>) {
  const bills = await billsOf(work, id);
  const months = mistypedMonths(state, billedOn(bills));
  if (months.size === 0) return;

  const payments = await paymentsOf(
    work,
    bills.map((bill) => bill.id),
  );
  const mistaken = bills
    .filter((bill) => months.has(bill.state.month))
    .filter((bill) => !payments.some((payment) => payment.state.bill_id === bill.id));
  await voidBills(work, mistaken, reversalToday(work, CORRECTED));
  work.noteMovement(`${mistaken.length} bills were voided, for months outside the lease`);

  const deposit = mistaken.find((bill) => bill.state.category === 'deposit')?.state;
  if (!deposit || standingOn(deposit) === 0) return;

  const month = monthOf(state.start_date);
  const dates = { month, date: earlier(state.start_date, work.today), due_date: state.start_date };
  await enterBill(work, depositBill({ ...deposit, ...dates }, standingOn(deposit)));
}

/** From the month's newest bill back. What the landlord forgave is left alone. */
function creditRent(work: Work, bills: Folded<Bill>[], total: Cents): RentNote[] {
  const notes: RentNote[] = [];
  let left = total;

  for (const bill of [...bills].reverse()) {
    const amount = Math.min(left, standingOn(bill.state));
    if (amount === 0) continue;

    const note = { reason: CORRECTED, amount, uncovers_rent: amount };
    addCreditNote(work, bill, note);
    notes.push({ month: bill.state.month, amount, detail: `on ${displayIdOf(bill)}` });
    left -= amount;
  }
  return notes;
}

/** Correcting a lease after billing credits or raises the difference, as for a tenancy. */
export const leaseConsequence: Consequence<PropertyLease> = {
  type: propertyLeaseRecord,

  async draw(work, corrected, before) {
    const { id, state } = corrected;
    if (!before || !rentChanged(before.state, state)) return;
    await voidMistypedMonths(work, corrected);

    const bills = (await billsOf(work, id)).filter((bill) => bill.state.covers_rent);
    const billed = billedOn(bills);
    const differences = differencesSoFar(state, billed);
    checkFewEnough(differences);
    checkFewEnoughCredits(differences);

    const credited: RentNote[] = [];
    for (const { month, amount } of differences.filter((one) => one.amount < 0)) {
      const ofMonth = bills.filter((bill) => bill.state.month === month);
      credited.push(...creditRent(work, ofMonth, -amount));
    }
    noteRent(work, 'credited', credited);

    const property = await work.load(propertyRecord, { id: state.property_id });
    const payee_id = property.state.landlords.find((link) => link.main)?.contact_id ?? null;
    const lease = { ...state, lease_id: id, payee_id };

    const raised: RentNote[] = [];
    for (const draft of rentBills(lease, billed, differences, work.today)) {
      const bill = await enterBill(work, datedAfter(draft, bills));
      const detail = `for ${formatMonth(draft.month)}, on ${displayIdOf(bill)}`;
      raised.push({ month: draft.month, amount: draft.amount, detail });
    }
    noteRent(work, 'raised', raised);

    const changed = work.changedOf(billRecord).filter(isLive);
    await markIfCleared(work, ...changed.map((bill) => bill.id));
  },
};
