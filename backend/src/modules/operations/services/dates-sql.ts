import { sql, type RawBuilder } from 'kysely';
import type { Day } from '#common/calendar';

/* SQL about a row of `services`. */

export const LEASED_UNTIL = sql<Day | null>`(
  select max(end_date) from property_leases as lease
  where lease.property_id = services.property_id and lease.system_deleted_at is null)`;

const stepsUntil = (day: RawBuilder<unknown>, daysInMonth: number) => sql`
  (${day} - first_date) / (every * case unit when 'week' then 7 else ${sql.lit(daysInMonth)} end)`;

/**
 * The dates between two days that have no work order and should get one, earliest first. PostgreSQL
 * ends a short month as `datesBetween` does.
 */
export function datesWithoutVisit(from: RawBuilder<unknown>, to: RawBuilder<unknown>) {
  // As a subquery it is worked out once for a service, and not for each of its dates.
  const last = sql`(select least(${to}, last_date, coalesce(${LEASED_UNTIL}, first_date - 1)))`;

  return sql<Day>`
    select dates.day
    from generate_series(greatest(${stepsUntil(from, 31)}, 0), ${stepsUntil(last, 28)})
      with ordinality as steps (step, rank),
    lateral (select case unit
      when 'week' then first_date + step * every * 7
      else (first_date + make_interval(months => step * every))::date
    end as day) as dates
    where services.status = 'active' and services.system_deleted_at is null
      and dates.day between ${from} and ${last}
      and not exists (
        select from maintenance where service_id = services.id and visit_date = dates.day)
    order by rank`;
}
