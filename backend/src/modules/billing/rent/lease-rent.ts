import { earlier, type Day } from '#common/calendar';
import { totalsByKey, formatCents, sumOf, type Cents } from '#common/money';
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
import { describeRent, describeStretch } from './descriptions.js';
import {
  checkBillingLimit,
  checkCreditLimit,
  monthsBilledInError,
  monthsToBill,
} from './limits.js';
import {
  datedAfterCredits,
  changedTerms,
  differencesInBilledMonths,
  dueDateIn,
  RENT_CHANGE_REASON,
  rentChanged,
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
export const HAND_BACK_REASON = 'The property was handed back';

export async function mainLandlordOf(work: UnitOfWork, propertyId: string): Promise<string | null> {
  const property = await work.find(propertyRecord, propertyId);
  return property?.state.landlords.find((link) => link.main)?.contact_id ?? null;
}

type DepositTerms = Pick<
  BillDraft,
  'lease_id' | 'property_id' | 'payee_id' | 'month' | 'date' | 'due_date'
>;

export function depositBill(terms: DepositTerms, amount: Cents): BillDraft {
  const { lease_id, property_id, payee_id, month, date, due_date } = terms;
  const shared = { lease_id, property_id, payee_id, month, date, due_date };
  return { ...shared, category: 'deposit', description: 'Security deposit', amount };
}

/** Bills, at the lease's start, a deposit whose first bill was cancelled. */
export async function raiseDepositAgain(
  work: UnitOfWork,
  { id, state: { property_id, start_date } }: LoadedRecord<PropertyLease>,
  amount: Cents,
): Promise<void> {
  if (amount === 0) return;

  const terms = {
    lease_id: id,
    property_id,
    payee_id: await mainLandlordOf(work, property_id),
    month: monthOf(start_date),
    date: earlier(start_date, work.today),
    due_date: start_date,
  };
  const bill = await enterBill(work, depositBill(terms, amount));
  await rebalanceBills(work, bill.id);
  work.noteMovement(`${formatCents(amount)} was raised for the deposit, on ${displayIdOf(bill)}`);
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

    const working = rent.stretches.length > 1 ? rent.stretches.map(describeStretch) : [];
    return {
      lease_id,
      property_id,
      payee_id,
      category: 'rent',
      description: [describeRent(rent, billed.get(month)), ...working].join('. '),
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
  return totalsByKey(rent.map((bill) => [bill.month, rentCoveredBy(bill)]));
}

/** Voids the unpaid bills of a mistyped date, and raises their deposit at the new start. */
async function voidBillsRaisedInError(work: UnitOfWork, lease: LoadedRecord<PropertyLease>) {
  const { id, state } = lease;
  const bills = await billsOf(work, id);
  const months = monthsBilledInError(state, billedRentOf(bills));
  if (months.size === 0) return;

  const payments = await paymentsOf(work, idsOf(bills));
  const mistaken = bills
    .filter((bill) => months.has(bill.state.month))
    .filter((bill) => !payments.some((payment) => payment.state.bill_id === bill.id));
  await voidBills(work, mistaken, reversalToday(work, CORRECTION_REASON));
  work.noteMovement(`${mistaken.length} bills were voided, for months outside the lease`);

  const deposits = mistaken.filter((bill) => bill.state.category === 'deposit');
  await raiseDepositAgain(
    work,
    lease,
    sumOf(deposits, (bill) => netBillAmount(bill.state)),
  );
}

/** Credits a month's bills, newest first. Rent that the landlord waived is not credited again. */
function creditRent(
  work: UnitOfWork,
  bills: LoadedRecord<Bill>[],
  total: Cents,
  reason: string,
): RentChange[] {
  const notes: RentChange[] = [];
  let left = total;

  for (const bill of [...bills].reverse()) {
    const amount = Math.min(left, netBillAmount(bill.state));
    if (amount === 0) continue;

    addCreditNote(work, bill, { reason, amount, uncovers_rent: amount });
    notes.push({ month: bill.state.month, amount, detail: `on ${displayIdOf(bill)}` });
    left -= amount;
  }
  return notes;
}

/** No rent is due on a deleted lease. Only a hand-back deletes one that has been billed. */
const termsOf = ({ state, deleted }: LoadedRecord<PropertyLease>): RentTerms =>
  deleted ? { ...state, monthly_rent: null } : state;

/** Credits or bills the difference in rent when a lease is corrected after billing. */
export const leaseChangeHandler: ChangeHandler<PropertyLease> = {
  type: propertyLeaseRecord,

  async onChange(work, corrected, before) {
    const { id, state } = corrected;
    if (!before || !rentChanged(termsOf(before), termsOf(corrected))) return;
    await voidBillsRaisedInError(work, corrected);

    const bills = (await billsOf(work, id)).filter((bill) => bill.state.covers_rent);
    const billed = billedRentOf(bills);
    const differences = differencesInBilledMonths(termsOf(corrected), billed);
    checkBillingLimit(monthsToBill(differences));
    checkCreditLimit(differences);

    const isHandedBack = Boolean(corrected.deleted ?? state.handed_back_on);
    const isNewRent = changedTerms(before.state, state).includes('rent_changes');
    const otherReason = isHandedBack ? HAND_BACK_REASON : CORRECTION_REASON;
    const reason = isNewRent ? RENT_CHANGE_REASON : otherReason;
    const credited: RentChange[] = [];
    for (const { month, amount } of differences.filter((one) => one.amount < 0)) {
      const ofMonth = bills.filter((bill) => bill.state.month === month);
      credited.push(...creditRent(work, ofMonth, -amount, reason));
    }
    warnOfRentChanges(work, 'credited', credited);

    const payee_id = await mainLandlordOf(work, state.property_id);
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
