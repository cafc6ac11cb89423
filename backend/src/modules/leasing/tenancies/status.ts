import { sql } from 'kysely';
import type { Day } from '#common/calendar';
import type { DayInSql } from '#platform/records';
import type { Db } from '#platform/storage';
import { periodStatus } from '#modules/portfolio';

/** Starts a query of the tenancies that book their room, being neither deleted nor cancelled. */
export function bookedTenancies(db: Db) {
  return db
    .selectFrom('tenancies')
    .where('tenancies.system_deleted_at', 'is', null)
    .where('cancelled_on', 'is', null);
}

/* SQL about a row of `tenancies`. */

export function tenancyStatus(today: DayInSql) {
  return sql<string>`case
    when cancelled_on is not null then 'cancelled'
    when monthly_rent is null then 'awaiting_terms'
    else ${periodStatus(today)} end`;
}

/** Whether it is let until a day or later. A tenancy that only holds its room has no end either. */
export const isLetUntil = (day: DayInSql) => sql<boolean>`(end_date >= ${day} or rolling is true)`;

/** What follows `from` in a query for the tenancy that renews it or changes its room, as `next`. */
export const SUCCESSOR = sql`tenancies as next
  where next.renews_id = tenancies.id and next.system_deleted_at is null and next.cancelled_on is null`;

export const HAS_NOTICE_OR_MOVE_OUT = sql`
  coalesce(tenancies.move_out_date, tenancies.termination_requested_date) is not null`;

/** Null without an end date. What has happened to the tenancy overrules what staff recorded. */
export const renewalState = () => sql<string | null>`case
  when tenancies.end_date is null or tenancies.cancelled_on is not null then null
  else coalesce(
    (select case next.room_id when tenancies.room_id then 'accepted' else 'leaving' end
      from ${SUCCESSOR}),
    case when ${HAS_NOTICE_OR_MOVE_OUT} then 'leaving' end,
    tenancies.recorded_renewal_state, 'not_asked') end`;

/** Whether the tenancy is active, upcoming or holding its room. */
export function isOpenOn(today: DayInSql) {
  return sql<boolean>`(tenancies.cancelled_on is null
    and (tenancies.end_date is null or tenancies.end_date >= ${today}))`;
}

/* SQL about a row of `tenancy_tenants as link`, joined to its tenancy. `stays.ts` has the rule. */

const STAY_START = sql<Day>`greatest(tenancies.start_date, link.relationship_start_date)`;
const STAY_END = sql<Day | null>`least(tenancies.end_date, link.relationship_end_date)`;

export function stayColumns(today: DayInSql) {
  const status = sql<string>`case
    when cancelled_on is not null or ${STAY_END} < ${STAY_START} then 'cancelled'
    when ${STAY_END} < ${today} then 'ended'
    when tenancies.monthly_rent is null then 'awaiting_terms'
    when ${STAY_START} > ${today} then 'upcoming'
    else 'active' end`;

  return [
    status.as('stay_status'),
    STAY_START.as('stay_start_date'),
    STAY_END.as('stay_end_date'),
  ] as const;
}

/** Whether the tenant's own stay is current or upcoming. */
export function isStayOpenOn(today: DayInSql) {
  return sql<boolean>`(${isOpenOn(today)}
    and coalesce(${STAY_END} >= greatest(${STAY_START}, ${today}), true))`;
}
