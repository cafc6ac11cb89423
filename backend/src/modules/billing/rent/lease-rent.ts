import { earlier, type Day } from '#common/calendar';
import type { Cents } from '#common/money';
import { formatMonth, monthOf } from '#common/months';
import type { ChangeHandler, UnitOfWork } from '#platform/eventing';
import { displayIdOf, idsOf, type LoadedRecord } from '#platform/records';
import { propertyLeaseRecord, propertyRecord, type PropertyLease } from '#modules/portfolio';
import { addCreditNote, enterBill, rebalanceBills, voidBills } from '../payables/bills.js';
import { paymentsOf } from '../payables/set-offs.js';
import {
  billRecord,
  netBillAmount,
  rentCoveredBy,
  type Bill,
  type BillDraft,
} from '../records/bill.js';
import { isPosted, loadStoredAndChanged, reversalToday } from '../records/posting.js';
import { checkBillingLimit, checkCreditLimit, monthsBilledInError } from './limits.js';
import {
  datedAfterCredits,
  describeRent,
  differencesInBilledMonths,
  dueDateIn,
  rentChanged,
  totalByMonth,
  type BilledRent,
  type RentDifference,
  type RentTerms,
} from './schedule.js';
import { warnOfRentChanges, type RentChange } from './warnings.js';

export interface LeaseToBill extends RentTerms {
  lease_id: string;
  property_id: string;
  /** The main landlord. */
  payee_id: string | null;
}

const CORRECTION_REASON = 'The lease was corrected';

/** The bill for the deposit, which is raised with a lease's first rent bill. */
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

  return differences.flatMap(({ month, rent, amount }): BillDraft | [] => {
    if (!rent || amount < 0) return [];

    return {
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
    };
  });
}

async function billsOf(work: UnitOfWork, leaseId: string): Promise<LoadedRecord<Bill>[]> {
  const stored = await work.db
    .selectFrom('bills')
    .select('id')
    .where('lease_id', '=', leaseId)
    .execute();

  const bills = await loadStoredAndChanged(
    work,
    billRecord,
    stored,
    (bill) => bill.lease_id === leaseId,
  );
  return bills.filter(isPosted);
}

function billedRentOf(bills: LoadedRecord<Bill>[]): BilledRent {
  const rent = bills.map(({ state }) => state).filter((bill) => bill.covers_rent);
  return totalByMonth(rent.map((bill) => [bill.month, rentCoveredBy(bill)]));
}

/** Voids the unpaid bills of a mistyped date, and raises their deposit at the new start. */
async function voidBillsRaisedInError(
  work: UnitOfWork,
  { id, state }: LoadedRecord<PropertyLease>,
) {
  const bills = await billsOf(work, id);
  const months = monthsBilledInError(state, billedRentOf(bills));
  if (months.size === 0) return;

  const payments = await paymentsOf(work, idsOf(bills));
  const mistaken = bills
    .filter((bill) => months.has(bill.state.month))
    .filter((bill) => !payments.some((payment) => payment.state.bill_id === bill.id));
  await voidBills(work, mistaken, reversalToday(work, CORRECTION_REASON));
  work.noteMovement(`${mistaken.length} bills were voided, for months outside the lease`);

  const deposit = mistaken.find((bill) => bill.state.category === 'deposit')?.state;
  if (!deposit || netBillAmount(deposit) === 0) return;

  const month = monthOf(state.start_date);
  const dates = { month, date: earlier(state.start_date, work.today), due_date: state.start_date };
  await enterBill(work, depositBill({ ...deposit, ...dates }, netBillAmount(deposit)));
}

/** Credits a month's bills, newest first. Rent that the landlord waived is not credited again. */
function creditRent(work: UnitOfWork, bills: LoadedRecord<Bill>[], total: Cents): RentChange[] {
  const notes: RentChange[] = [];
  let left = total;

  for (const bill of [...bills].reverse()) {
    const amount = Math.min(left, netBillAmount(bill.state));
    if (amount === 0) continue;

    const note = { reason: CORRECTION_REASON, amount, uncovers_rent: amount };
    addCreditNote(work, bill, note);
    notes.push({ month: bill.state.month, amount, detail: `on ${displayIdOf(bill)}` });
    left -= amount;
  }
  return notes;
}

/** Credits or bills the difference in rent when a lease is corrected after billing. */
export const leaseChangeHandler: ChangeHandler<PropertyLease> = {
  type: propertyLeaseRecord,

  async onChange(work, corrected, before) {
    const { id, state } = corrected;
    if (!before || !rentChanged(before.state, state)) return;
    await voidBillsRaisedInError(work, corrected);

    const bills = (await billsOf(work, id)).filter((bill) => bill.state.covers_rent);
    const billed = billedRentOf(bills);
    const differences = differencesInBilledMonths(state, billed);
    checkBillingLimit(differences);
    checkCreditLimit(differences);

    const credited: RentChange[] = [];
    for (const { month, amount } of differences.filter((one) => one.amount < 0)) {
      const ofMonth = bills.filter((bill) => bill.state.month === month);
      credited.push(...creditRent(work, ofMonth, -amount));
    }
    warnOfRentChanges(work, 'credited', credited);

    const property = await work.load(propertyRecord, { id: state.property_id });
    const payee_id = property.state.landlords.find((link) => link.main)?.contact_id ?? null;
    const lease = { ...state, lease_id: id, payee_id };

    const raised: RentChange[] = [];
    for (const draft of rentBills(lease, billed, differences, work.today)) {
      const bill = await enterBill(work, datedAfterCredits(draft, bills));
      const detail = `for ${formatMonth(draft.month)}, on ${displayIdOf(bill)}`;
      raised.push({ month: draft.month, amount: draft.amount, detail });
    }
    warnOfRentChanges(work, 'raised', raised);

    const changed = work.changedOf(billRecord).filter(isPosted);
    await rebalanceBills(work, ...idsOf(changed));
  },
};
