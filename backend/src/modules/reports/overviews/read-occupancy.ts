import { sql } from 'kysely';
import type { Day } from '#common/calendar';
import { firstDayOf, lastDayOf, monthOf, shiftMonth } from '#common/months';
import type { Db } from '#platform/storage';
import { firstDayIn, lastDayIn } from '../monthly/report.js';
import { daysOfPeriods, occupancyPercent, roomDays, roomPeriods } from '../monthly/room-days.js';
import type { OperationalOverview } from './operational-view.js';
import { MONTHS_SHOWN, yearEnding } from './periods.js';

/** The `roomPeriods` of the months that are shown, computed once for all figures. */
const YEAR = sql`year`;

function periodsOfYear(day: Day) {
  const month = monthOf(day);
  return roomPeriods(
    sql`${firstDayOf(shiftMonth(month, 1 - MONTHS_SHOWN))}::date`,
    sql`${lastDayOf(month)}::date`,
  );
}

const LET = sql`coalesce(sum(let_days), 0)`;
const AVAILABLE = sql`coalesce(sum(available_days), 0)`;

/** Over a single day, a count of room-days is a count of rooms. */
const roomsOn = (day: Day) => sql`
  select ${LET} as let_rooms, ${AVAILABLE} as available_rooms, ${occupancyPercent(LET, AVAILABLE)},
    coalesce(json_agg(json_build_object(
      'property_id', property_id, 'property_code', property_code, 'property_name', property_name,
      'let_rooms', let_days, 'available_rooms', available_days
    ) order by let_days - available_days, available_days, lower(property_code)), '[]') as properties
  from (${roomDays(YEAR, sql`${day}::date`, sql`${day}::date`)}) as property_days`;

/**
 * A period is the same as an endless one from its start, less one from the day after its end. Those
 * are summed by day first, so that each month joins only a few rows.
 */
function monthsTo(day: Day) {
  const period = sql`period`;

  return sql`
    with summed as materialized (
      select day as start_date, null::date as end_date,
        sum(sign * let) as let, sum(sign * available) as available
      from ${YEAR}, lateral (values (start_date, 1), (end_date + 1, -1)) as change (day, sign)
      where day is not null and (start_date > end_date) is not true group by day
    )
    select period as month, days.*, ${occupancyPercent(sql`let_days`, sql`available_days`)}
    from ${yearEnding(monthOf(day))},
    lateral (select ${firstDayIn(period)} as first_day, ${lastDayIn(period)} as last_day offset 0) as ends,
    lateral (select ${daysOfPeriods(sql`first_day`, sql`last_day`)} from summed) as days`;
}

export function readOccupancy(db: Db, today: Day) {
  return db
    .with('year', () => periodsOfYear(today))
    .selectNoFrom([
      sql<OperationalOverview['today']>`(
        select to_json(totals) from (${roomsOn(today)}) as totals)`.as('today'),
      sql<OperationalOverview['months']>`(
        select json_agg(months order by month) from (${monthsTo(today)}) as months)`.as('months'),
    ])
    .executeTakeFirstOrThrow();
}
