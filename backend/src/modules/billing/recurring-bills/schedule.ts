import { sql, type RawBuilder } from 'kysely';
import { later, type Day } from '#common/calendar';
import { firstDayOf, shiftMonth } from '#common/months';
import { datesBetween } from '#common/recurrence';
import type { UnitOfWork } from '#platform/eventing';
import type { LoadedRecord } from '#platform/records';
import { CHART } from '#modules/journal';
import { billRecord } from '../records/bill.js';
import type { RecurringBill } from './recurring-bill.js';

/*
 * A schedule only moves forward: its next bill is in the month after its latest, void or not. So a
 * void does not come back, and no change of dates bills a month twice.
 */

/** The date of the next bill, for a row of `recurring_bills`. It must agree with `dueDatesOf`. */
export const NEXT_DATE = sql<Day | null>`(
  select next.day
  from (
    select greatest(date_trunc('month', first_date::timestamp), bills_from::timestamp, (
      select (max(month) || '-01')::timestamp + interval '1 month'
      from bills where recurring_bill_id = recurring_bills.id))::date as day
  ) as start,
  lateral (
    select least(start.day + extract(day from first_date)::integer - 1,
      (start.day + interval '1 month')::date - 1) as day
  ) as next
  where recurring_bills.status = 'active' and next.day <= coalesce(last_date, next.day))`;

async function billedMonthsOf(work: UnitOfWork, id: string) {
  const stored = await work.db
    .selectFrom('bills')
    .select('month')
    .where('recurring_bill_id', '=', id)
    .orderBy('month', 'desc')
    .limit(1)
    .execute();
  const decided = work
    .changedOf(billRecord)
    .flatMap(({ state }) => (state.recurring_bill_id === id ? state : []));

  return [...stored, ...decided].map(({ month }) => month);
}

/** The dates up to today that still need a bill. */
export async function dueDatesOf(
  work: UnitOfWork,
  { id, state, deleted }: LoadedRecord<RecurringBill>,
): Promise<Day[]> {
  if (deleted || state.status !== 'active') return [];

  const from = (await billedMonthsOf(work, id))
    .map((month) => firstDayOf(shiftMonth(month, 1)))
    .reduce(later, state.bills_from ?? state.first_date);
  return datesBetween({ ...state, every: 1, unit: 'month' }, from, work.today);
}

type Needs = Record<'property_id' | 'payee_id' | 'account', RawBuilder<unknown>>;

const obstacleIn = ({ property_id, payee_id, account }: Needs) => sql<string | null>`coalesce(
  (select 'Its property is deleted' from properties
    where properties.id = ${property_id} and properties.system_deleted_at is not null),
  (select case when erased then 'Its payee is erased'
      when contacts.system_deleted_at is not null then 'Its payee is deleted' end
    from contacts where contacts.id = ${payee_id}),
  case when ${account} not in (select code from ${CHART} as chart where chart.status = 'active')
    then 'Its account is retired or deleted' end)`;

/** Why a row of `recurring_bills` can raise no bill, or null. */
export const OBSTACLE = obstacleIn({
  property_id: sql`recurring_bills.property_id`,
  payee_id: sql`recurring_bills.payee_id`,
  account: sql`recurring_bills.account`,
});

/** `OBSTACLE`, for terms that may not be stored yet. */
export async function obstacleOf({ db }: UnitOfWork, terms: RecurringBill) {
  const obstacle = obstacleIn({
    property_id: sql`${terms.property_id ?? null}::uuid`,
    payee_id: sql`${terms.payee_id ?? null}::uuid`,
    account: sql`${terms.account ?? null}::text`,
  });
  return (await db.selectNoFrom(obstacle.as('text')).executeTakeFirstOrThrow()).text;
}
