import { sql } from 'kysely';
import { formatCents, sumOf, type Cents } from '../../../../../common/money.js';
import { anyOf, displayIdOf, type Folded, type Work } from '../../../platform/index.js';
import { paymentRecord } from '../payments/projection.js';
import { withNewOnes } from '../postings/find.js';
import { isLive } from '../postings/posting.js';
import { setOffsOf, standingOn, type Bill } from './bill.js';
import { allocateOverpayments, totalBetween } from './overpayment.js';
import { billRecord } from './projection.js';

/* An overpayment stays among the lease bills of one property and one landlord. */

export async function paymentsOf(work: Work, billIds: string[]) {
  const stored = await work.db
    .selectFrom('payments')
    .select('id')
    .where('bill_id', '=', anyOf(billIds))
    .execute();

  const all = await withNewOnes(work, paymentRecord, stored, (one) =>
    billIds.includes(one.bill_id),
  );
  return all.filter(isLive);
}

/** The lease bills of the same landlord that meet a condition, and those that this command changed. */
async function billsBeside(work: Work, bill: Bill, condition: 'credited > 0' | 'is_open') {
  if (!bill.lease_id) return [];

  const stored = await work.once(`lease bills of ${bill.property_id} where ${condition}`, () =>
    work.db
      .selectFrom('bills')
      .select('id')
      .where('property_id', '=', bill.property_id)
      .where(sql<boolean>`lease_id is not null and ${sql.raw(condition)}`)
      .execute(),
  );
  return withNewOnes(
    work,
    billRecord,
    stored,
    ({ lease_id, property_id, payee_id }) =>
      Boolean(lease_id) && property_id === bill.property_id && payee_id === bill.payee_id,
  );
}

/** No payment can exceed what is outstanding, so only a credit note leaves a bill overpaid. */
async function creditedBeside(work: Work, bill: Bill) {
  const bills = await billsBeside(work, bill, 'credited > 0');
  return bills.filter(({ state }) => state.credit_notes.length > 0);
}

/** What other bills' overpayments have paid of a bill, less what its own has paid of others. */
export async function setOffOn(work: Work, bill: Folded<Bill>): Promise<Cents> {
  const setOffs = (await creditedBeside(work, bill.state)).flatMap(setOffsOf);
  return sumOf(setOffs, ({ from, to, amount }) => {
    if (to === bill.id) return amount;
    return from === bill.id ? -amount : 0;
  });
}

async function setOffAround(work: Work, bills: Folded<Bill>[]): Promise<string[]> {
  const bill = bills[0]?.state;
  const credited = bill ? await creditedBeside(work, bill) : [];
  if (!bill || credited.length === 0) return [];

  const before = credited.flatMap(setOffsOf);
  const concerned = [...bills, ...credited, ...(await billsBeside(work, bill, 'is_open'))];
  const ids = [
    ...new Set([...concerned.map(({ id }) => id), ...before.map(({ to }) => to)]),
  ].sort();
  const payments = await paymentsOf(work, ids);

  const debts = (await work.findAll(billRecord, ids)).map(({ id, state }) => {
    const own = payments.filter((payment) => payment.state.bill_id === id);
    return { ...state, id, unpaid: standingOn(state) - sumOf(own, (one) => one.state.amount) };
  });
  const after = allocateOverpayments(debts, before);

  const pairs = new Map([...before, ...after].map((one) => [one.from + one.to, one]));
  for (const { from, to } of pairs.values()) {
    const amount = totalBetween(after, from, to) - totalBetween(before, from, to);
    if (amount !== 0) await recordSetOff(work, from, to, amount);
  }
  return [...pairs.values()].map(({ to }) => to);
}

async function recordSetOff(work: Work, from: string, to: string, amount: Cents): Promise<void> {
  const data = { bill_id: to, date: work.today, amount };
  const overpaid = work.record(billRecord, from, [{ type: 'BillOffset', data }]);
  const other = await work.load(billRecord, { id: to });

  const money = `${formatCents(Math.abs(amount))} overpaid on ${displayIdOf(overpaid)}`;
  work.warn(`${money} is ${amount > 0 ? 'set' : 'no longer set'} against ${displayIdOf(other)}`);
}

/** Brings the set-offs in step with what is owed on some bills. Returns the bills that they concern. */
export async function setOffOverpayments(work: Work, bills: Folded<Bill>[]): Promise<string[]> {
  const leaseBills = bills.filter(({ state }) => state.lease_id);
  const landlordOf = ({ state }: Folded<Bill>) => `${state.property_id} ${state.payee_id}`;
  const ids: string[] = [];

  for (const landlord of new Set(leaseBills.map(landlordOf))) {
    ids.push(
      ...(await setOffAround(
        work,
        leaseBills.filter((one) => landlordOf(one) === landlord),
      )),
    );
  }
  return ids;
}
