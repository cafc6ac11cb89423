import { addDays } from '#common/calendar';
import { sumOf, type Cents } from '#common/money';
import { Conflict } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { displayIdOf, idsOf, type LoadedRecord } from '#platform/records';
import { anyOf } from '#platform/storage';
import { propertyLeaseRecord, type PropertyLease } from '#modules/portfolio';
import { addCreditNote, outstandingOnBill, rebalanceBills } from '../payables/bills.js';
import { billRecord, netBillAmount, type Bill } from '../records/bill.js';
import { handBackRecord, type HandBackFigures } from '../records/hand-back.js';
import { isPosted, loadStoredAndChanged } from '../records/posting.js';

/* A lease that starts on the day after another ends is its renewal, and the two share one deposit. */

export type Lease = LoadedRecord<PropertyLease>;

/** One lease's part of a deposit: the first amount, or what a renewal adds to it. */
export interface DepositPart {
  lease: Lease;
  bills: LoadedRecord<Bill>[];
}

/** The good faith deposit is a part of the security deposit, never an addition to it. */
export const agreedDeposit = ({ state }: Lease): Cents =>
  state.security_deposit ?? state.goodfaith_deposit ?? 0;

export const billedOn = ({ bills }: DepositPart): Cents =>
  sumOf(bills, ({ state }) => netBillAmount(state));

/** What the journal holds, whether or not its bills are paid. */
export const postedOn = (part: DepositPart): Cents =>
  billedOn(part) + (part.lease.state.opening_deposit ?? 0);

function storedIds(work: UnitOfWork, table: 'hand_backs' | 'property_leases', propertyId: string) {
  return work.once(`${table} of ${propertyId}`, () =>
    work.db.selectFrom(table).select('id').where('property_id', '=', propertyId).execute(),
  );
}

async function handBacksOf(work: UnitOfWork, propertyId: string) {
  const stored = await storedIds(work, 'hand_backs', propertyId);
  const all = await loadStoredAndChanged(
    work,
    handBackRecord,
    stored,
    (handBack) => handBack.property_id === propertyId,
  );
  return all.filter(isPosted);
}

/** The hand-back that has settled a lease's deposit. */
export async function handBackOf(work: UnitOfWork, { id, state }: Lease) {
  const handBacks = await handBacksOf(work, state.property_id);
  return handBacks.find((handBack) => handBack.state.lease_ids.includes(id));
}

export async function checkNotHandedBack(work: UnitOfWork, lease: Lease): Promise<void> {
  const handBack = await handBackOf(work, lease);
  if (handBack) throw new Conflict(`The property has been handed back (${displayIdOf(handBack)})`);
}

/** A property's live leases, earliest first. */
export async function leasesOf(work: UnitOfWork, propertyId: string): Promise<Lease[]> {
  const stored = await storedIds(work, 'property_leases', propertyId);
  const leases = await loadStoredAndChanged(
    work,
    propertyLeaseRecord,
    stored,
    (lease) => lease.property_id === propertyId,
  );
  return leases.sort((a, b) => a.state.start_date.localeCompare(b.state.start_date));
}

async function depositBillsOf(work: UnitOfWork, leaseIds: string[]) {
  const stored = await work.db
    .selectFrom('bills')
    .select('id')
    .where('lease_id', '=', anyOf(leaseIds))
    .where('category', '=', 'deposit')
    .execute();

  const bills = await loadStoredAndChanged(
    work,
    billRecord,
    stored,
    (bill) => bill.category === 'deposit',
  );
  return bills.filter(isPosted);
}

/** The deposits of a property that no hand-back has settled, each as its parts in order. */
export async function openDeposits(work: UnitOfWork, propertyId: string): Promise<DepositPart[][]> {
  const settled = (await handBacksOf(work, propertyId)).flatMap(({ state }) => state.lease_ids);
  const leases = (await leasesOf(work, propertyId)).filter(({ id }) => !settled.includes(id));
  const bills = await depositBillsOf(work, idsOf(leases));
  const deposits: DepositPart[][] = [];

  for (const lease of leases) {
    const part = { lease, bills: bills.filter(({ state }) => state.lease_id === lease.id) };
    const last = deposits.at(-1);
    const isRenewal = last?.at(-1)?.lease.state.end_date === addDays(lease.state.start_date, -1);

    if (isRenewal) last.push(part);
    else deposits.push([part]);
  }
  return deposits;
}

/** The parts of a lease's deposit: those `upTo` and including its own, and those of its `renewals`. */
export async function depositOf(work: UnitOfWork, { id, state }: Lease) {
  const isOwn = (part: DepositPart) => part.lease.id === id;
  const parts = (await openDeposits(work, state.property_id)).find((all) => all.some(isOwn)) ?? [];
  const count = parts.findIndex(isOwn) + 1;

  return { parts, upTo: parts.slice(0, count), renewals: parts.slice(count) };
}

/** What is agreed on the last of these leases but not in the books. Its own opening deposit gives way. */
export function unbilledDeposit(upTo: DepositPart[]): Cents {
  const own = upTo.at(-1);
  if (!own) return 0;

  const posted = sumOf(upTo.slice(0, -1), postedOn) + billedOn(own);
  return Math.max(agreedDeposit(own.lease) - posted, 0);
}

interface UnpaidBill {
  bill: LoadedRecord<Bill>;
  lease_id: string;
  amount: Cents;
}

export async function unpaidBillsOf(work: UnitOfWork, parts: DepositPart[]): Promise<UnpaidBill[]> {
  const unpaid: UnpaidBill[] = [];

  for (const { lease, bills } of parts) {
    for (const bill of bills) {
      const amount = await outstandingOnBill(work, bill);
      if (amount > 0) unpaid.push({ bill, lease_id: lease.id, amount });
    }
  }
  return unpaid;
}

/** What was really paid of a deposit, and what was only billed. */
export function depositFigures(
  parts: DepositPart[],
  unpaid: UnpaidBill[],
): Omit<HandBackFigures, 'deductions'> {
  return {
    lodged: sumOf(parts, postedOn) - sumOf(unpaid, ({ amount }) => amount),
    cancelled: unpaid.map(({ lease_id, amount }) => ({ lease_id, amount })),
  };
}

export async function cancelBills(work: UnitOfWork, unpaid: UnpaidBill[], reason: string) {
  for (const { bill, amount } of unpaid) addCreditNote(work, bill, { amount, reason });
  await rebalanceBills(work, ...unpaid.map(({ bill }) => bill.id));
}
