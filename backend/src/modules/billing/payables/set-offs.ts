import { sql } from 'kysely';
import { groupBy } from '#common/group-by';
import { formatCents, sumOf, type Cents } from '#common/money';
import { Conflict } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { displayIdOf, idsOf, type LoadedRecord } from '#platform/records';
import { anyOf } from '#platform/storage';
import { journalSum } from '#modules/journal';
import {
  billRecord,
  describeShare,
  netBillAmount,
  setOffsOf,
  totalBetween,
  type Bill,
} from '../records/bill.js';
import { landlordReceiptRecord } from '../records/landlord-receipt.js';
import { paymentRecord } from '../records/payment.js';
import { isPosted, loadStoredAndChanged, type Posting } from '../records/posting.js';
import { allocateOverpayments, type LeaseDebt } from './overpayments.js';

/* An overpayment, or a landlord's share of a repair, is set off against lease bills of the same property. */

export async function paymentsOf(work: UnitOfWork, billIds: string[]) {
  const stored = await work.db
    .selectFrom('payments')
    .select('id')
    .where('bill_id', '=', anyOf(billIds))
    .execute();

  const all = await loadStoredAndChanged(work, paymentRecord, stored, (one) =>
    billIds.includes(one.bill_id),
  );
  return all.filter(isPosted);
}

/** What landlords have paid on a hand-back, an overpaid bill or a repair's bill. */
async function repaymentsOf(work: UnitOfWork, { id, state }: LoadedRecord<Posting>) {
  const stored = await work.once(`landlord receipts of ${state.property_id}`, () =>
    work.db
      .selectFrom('landlord_receipts')
      .select('id')
      .where('property_id', '=', state.property_id)
      .execute(),
  );

  const all = await loadStoredAndChanged(
    work,
    landlordReceiptRecord,
    stored,
    (one) => one.debt_id === id,
  );
  return all.filter(isPosted);
}

export async function repaidOn(work: UnitOfWork, debt: LoadedRecord<Posting>): Promise<Cents> {
  return sumOf(await repaymentsOf(work, debt), ({ state }) => state.amount);
}

/** A debt cannot be voided while a landlord's money rests on it. */
export async function checkNotRepaid(work: UnitOfWork, debt: LoadedRecord<Posting>): Promise<void> {
  const [receipt] = await repaymentsOf(work, debt);
  if (!receipt) return;

  throw new Conflict(
    `${displayIdOf(debt)} has money from the landlord. Void ${displayIdOf(receipt)} first`,
  );
}

const CANDIDATES = {
  open: sql<boolean>`lease_id is not null and is_open`,
  credited: sql<boolean>`lease_id is not null and credited > 0`,
  shared: sql<boolean>`landlord_share > 0`,
};

const concernsLandlord = (bill: Bill) => Boolean(bill.lease_id ?? bill.landlord_share);

/** A property's bills of one kind, and all that concern its landlords and that this command has changed. */
async function landlordBills(work: UnitOfWork, propertyId: string, kind: keyof typeof CANDIDATES) {
  const stored = await work.once(`${kind} bills of ${propertyId}`, () =>
    work.db
      .selectFrom('bills')
      .select('id')
      .where('property_id', '=', propertyId)
      .where(CANDIDATES[kind])
      .execute(),
  );
  return loadStoredAndChanged(
    work,
    billRecord,
    stored,
    (bill) => concernsLandlord(bill) && bill.property_id === propertyId,
  );
}

/**
 * The bills that can pay others. No payment can exceed what is outstanding, so only a credit note
 * leaves a bill overpaid.
 */
async function sourcesOfSetOffs(work: UnitOfWork, propertyId: string) {
  const credited = await landlordBills(work, propertyId, 'credited');
  const shared = await landlordBills(work, propertyId, 'shared');
  return [
    ...credited.filter(({ state }) => state.lease_id && state.credit_notes.length > 0),
    ...shared.filter(({ state }) => state.landlord_share),
  ];
}

/** The set-offs that a lease's bill has received, less what was set off or repaid of its own overpayment. */
export async function netSetOff(work: UnitOfWork, bill: LoadedRecord<Bill>): Promise<Cents> {
  if (!bill.state.lease_id) return 0;

  const setOffs = (await sourcesOfSetOffs(work, bill.state.property_id)).flatMap(setOffsOf);
  const net = sumOf(setOffs, ({ from, to, amount }) => {
    if (to === bill.id) return amount;
    return from === bill.id ? -amount : 0;
  });
  return net - (await repaidOn(work, bill));
}

/** Whether the vendor has been paid makes no difference to the landlord's share. */
function leaseDebtOf({ id, state }: LoadedRecord<Bill>, paid: Cents, repaid: Cents): LeaseDebt {
  const { landlord_share: share, month, date, voided } = state;
  if (!share) return { ...state, id, unpaid: netBillAmount(state) - paid + repaid };

  const { lease_id, landlord_id: payee_id } = share;
  const unpaid = voided ? 0 : repaid - share.amount;
  return { id, lease_id, payee_id, category: 'landlord_share', month, due_date: date, unpaid };
}

async function updateSetOffs(
  work: UnitOfWork,
  propertyId: string,
  bills: LoadedRecord<Bill>[],
): Promise<string[]> {
  const sources = await sourcesOfSetOffs(work, propertyId);
  if (sources.length === 0) return [];

  const before = sources.flatMap(setOffsOf);
  const affected = [...bills, ...sources, ...(await landlordBills(work, propertyId, 'open'))];
  const ids = [...new Set([...idsOf(affected), ...before.map(({ to }) => to)])];
  const payments = groupBy(await paymentsOf(work, ids), ({ state }) => state.bill_id);

  const loaded = await work.findAll(billRecord, ids);
  const debts: LeaseDebt[] = [];
  for (const bill of loaded.sort((a, b) => a.state.number - b.state.number)) {
    if (bill.state.voided) await checkNotRepaid(work, bill);

    const paid = sumOf(payments.get(bill.id) ?? [], (one) => one.state.amount);
    debts.push(leaseDebtOf(bill, paid, await repaidOn(work, bill)));
  }
  const after = allocateOverpayments(debts, before);

  const pairs = new Map([...before, ...after].map((one) => [one.from + one.to, one]));
  for (const { from, to } of pairs.values()) {
    const amount = totalBetween(after, from, to) - totalBetween(before, from, to);
    if (amount !== 0) await recordSetOff(work, from, to, amount);
  }
  return [...pairs.values()].map(({ to }) => to);
}

async function recordSetOff(
  work: UnitOfWork,
  from: string,
  to: string,
  amount: Cents,
): Promise<void> {
  const data = { bill_id: to, date: work.today, amount };
  const source = work.record(billRecord, from, [{ type: 'BillOffset', data }]);
  const other = await work.load(billRecord, { id: to });

  const origin = source.state.landlord_share
    ? `of the landlord's ${describeShare(source.state)}`
    : `overpaid on ${displayIdOf(source)}`;
  const money = `${formatCents(Math.abs(amount))} ${origin}`;
  work.warn(`${money} is ${amount > 0 ? 'set' : 'no longer set'} against ${displayIdOf(other)}`);
}

/** Updates the set-offs after these bills have changed. Returns the ids of the set-offs' targets. */
export async function setOffOverpayments(
  work: UnitOfWork,
  bills: LoadedRecord<Bill>[],
): Promise<string[]> {
  const concerned = bills.filter(({ state }) => concernsLandlord(state));
  const ids: string[] = [];

  for (const [propertyId, own] of groupBy(concerned, ({ state }) => state.property_id)) {
    ids.push(...(await updateSetOffs(work, propertyId, own)));
  }
  return ids;
}

/** What is neither set against rent nor repaid of the landlord's share on a row of `bills`. */
export const SHARE_WAITING = sql<number>`case when bills.landlord_share > 0
  then ${journalSum(sql`source_id = bills.id and account = 'payable' and debt_id is null`)}
    - ${journalSum(sql`debt_id = bills.id and account = 'bank' and kind = 'landlord_receipt'`)}
  else 0 end`;
