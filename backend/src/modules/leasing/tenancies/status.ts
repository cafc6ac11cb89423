import { sql } from 'kysely';
import type { DayInSql } from '../../../platform/index.js';
import { periodStatus } from '../../portfolio/index.js';

/* SQL about a row of `tenancies`. */

export function tenancyStatus(today: DayInSql) {
  return sql<string>`case
    when cancelled_on is not null then 'cancelled'
    when end_date is null then 'awaiting_terms'
    else ${periodStatus(today)} end`;
}

/** Running, still to begin, or holding its room. */
export function isOpenOn(today: DayInSql) {
  return sql<boolean>`(tenancies.cancelled_on is null
    and (tenancies.end_date is null or tenancies.end_date >= ${today}))`;
}
