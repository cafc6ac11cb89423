import { sql, type RawBuilder } from 'kysely';
import type { DayInSql } from '#platform/records';
import { isLetUntil } from '#modules/leasing';

/**
 * The periods that overlap a range of days, each with how many let and available rooms it adds.
 * Every room is available on the days of its property's leases, and on any other day only if it is let.
 * A Whole Unit is another way to let a property's rooms, so it adds no room of its own, and its
 * tenancy counts as letting every room. A rolling tenancy's period has no end date.
 */
export function roomPeriods(first: DayInSql, last: DayInSql) {
  const hasBegun = sql`system_deleted_at is null and start_date <= ${last}`;

  return sql<object>`(
    with room_counts as (
      select property_id, greatest(count(*) filter (where room_type <> 'Whole Unit'), 1) as rooms
      from rooms where system_deleted_at is null group by property_id
    ), leases as (
      select property_id, start_date, end_date from property_leases
      where ${hasBegun} and end_date >= ${first}
    ), stays as (
      select property_id, start_date, end_date, room_counts.rooms,
        case room_type when 'Whole Unit' then room_counts.rooms else 1 end as filled
      from (
        select room_id, start_date, end_date from tenancies
        where ${hasBegun} and ${isLetUntil(first)} and cancelled_on is null
      ) as periods
      join rooms on rooms.id = room_id join room_counts using (property_id)
    )
    select property_id, rooms, start_date, end_date, 0 as let, rooms as available
    from leases join room_counts using (property_id)
    union all
    select property_id, rooms, start_date, end_date, filled, filled from stays
    -- Within a lease, a let room has now been counted as available twice.
    union all
    select property_id, rooms, greatest(stays.start_date, leases.start_date),
      least(stays.end_date, leases.end_date), 0, -filled
    from stays join leases using (property_id))`;
}

/** Sums the rows of `roomPeriods` over a range of days. */
export function daysOfPeriods(first: DayInSql, last: DayInSql) {
  const days = sql`greatest(least(end_date, ${last}) - greatest(start_date, ${first}) + 1, 0)`;

  return sql`
    coalesce(sum(let * ${days}), 0) as let_days,
    coalesce(sum(available * ${days}), 0) as available_days`;
}

export const occupancyPercent = (
  letDays: RawBuilder<unknown>,
  availableDays: RawBuilder<unknown>,
) => sql`round(100.0 * ${letDays} / nullif(${availableDays}, 0), 1) as occupancy_percent`;

/** A row for each property with a room available in a range of days, which `periods` has to cover. */
export function roomDays(periods: RawBuilder<unknown>, first: DayInSql, last: DayInSql) {
  return sql`
    select days.*, property_code, property_name, ${occupancyPercent(sql`let_days`, sql`available_days`)}
    from (
      select property_id, rooms, ${daysOfPeriods(first, last)}
      from ${periods} as periods where start_date <= ${last} and (end_date < ${first}) is not true
      group by property_id, rooms
    ) as days
    join properties on properties.id = property_id where available_days > 0`;
}
