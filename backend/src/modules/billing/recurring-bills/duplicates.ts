import { sql } from 'kysely';
import { toDollars } from '#common/money';
import { formatMonth } from '#common/months';
import type { ChangeHandler, UnitOfWork } from '#platform/eventing';
import { idsOf, type NotificationRule } from '#platform/records';
import { billRecord, type Bill } from '../records/bill.js';

type Likeness = Pick<Bill, 'payee_id' | 'amount' | 'month'>;

/** No run, commission, refund, work order, delivery or schedule made it. */
export const isEnteredByHand = (bill: Bill) =>
  !(
    bill.lease_id ??
    bill.tenancy_id ??
    bill.work_orders ??
    bill.procurement_id ??
    bill.recurring_bill_id
  );

const similarTo = ({ db }: UnitOfWork, { payee_id, amount, month }: Likeness) =>
  db
    .selectFrom('bills')
    .select(['id', 'display_id'])
    .where('month', '=', month)
    .where('amount', '=', toDollars(amount))
    .where(sql<boolean>`payee_id is not distinct from ${payee_id ?? null}`)
    .where('voided_on', 'is', null)
    .orderBy('number');

/** The bills of no schedule that have the same payee, amount and month. */
export async function similarUnscheduledBills(work: UnitOfWork, bill: Likeness) {
  const rows = await similarTo(work, bill).where('recurring_bill_id', 'is', null).execute();
  return work.findAll(billRecord, idsOf(rows));
}

export const warnOfRaisedBill: ChangeHandler<Bill> = {
  type: billRecord,

  async onChange(work, { state }, before) {
    if (before || !isEnteredByHand(state)) return;

    const raised = await similarTo(work, state)
      .where('recurring_bill_id', 'is not', null)
      .executeTakeFirst();
    if (!raised) return;

    work.warn(
      `The recurring bill ${raised.display_id} has the same payee and amount for ${formatMonth(state.month)}, so this may be a duplicate`,
    );
  },
};

/** The scheduler has nobody to warn, so this stands until the bill that it raised is paid or void. */
export const billMayBeDoubled: NotificationRule = {
  kind: 'bill_may_be_doubled',
  type: billRecord,
  join: () => sql`join (
    select other.id, min(raised.display_id) as raised_number, min(raised.due_date) as raised_due
    from bills as raised join bills as other using (month, amount)
    where raised.recurring_bill_id is not null and raised.is_open
      and other.recurring_bill_id is null and other.voided_on is null
      and other.payee_id is not distinct from raised.payee_id
    group by other.id) as similar_bills using (id)`,
  where: () => sql`true`,
  due: sql`raised_due`,
  amount: sql`bills.amount`,
  reason: sql`'Check ' || raised_number || ' before paying it'`,
  importance: () => sql`60`,
  message: () => 'A recurring bill has the same payee, amount and month',
};
