import { sql } from 'kysely';
import { addDays, type Day } from '#common/calendar';
import { prorate, sumOf, toCents, toDollars, type Cents } from '#common/money';
import { daysIn, monthParts } from '#common/months';
import type { Db } from '#platform/storage';
import { rentInForce } from '#modules/portfolio';
import { roomsOn } from '../rooms/availability.js';
import type { LostRent, LostRentTotals } from './view.js';

/** Whether a row of `roomsOn` is empty and could be lived in. A Whole Unit counts as its rooms. */
export const IS_LOSING_RENT = sql`(is_counted and days_vacant is not null)`;

interface EmptyRoom {
  id: string;
  days_vacant: number;
  asking_rent: number | null;
  last_rent: number | null;
}

/** The rent of the days before today, each month's part rounded as an invoice's line is. */
export function rentOfEmptyDays(monthlyRent: Cents, days: number, today: Day): Cents {
  const parts = monthParts(addDays(today, -days), addDays(today, -1));
  return sumOf(parts, (part) => prorate(monthlyRent, part.days, daysIn(part.month)));
}

function lostRentOf({ asking_rent, last_rent, days_vacant }: EmptyRoom, today: Day): LostRent {
  const rent = asking_rent ?? last_rent;
  if (rent === null) return { lost_rent_basis: 'unknown', lost_per_month: null, lost_so_far: null };

  return {
    lost_rent_basis: asking_rent === null ? 'last_rent' : 'asking_rent',
    lost_per_month: rent,
    lost_so_far: toDollars(rentOfEmptyDays(toCents(rent), days_vacant, today)),
  };
}

/** What each empty room is losing, by its id: of these rooms, or of all. */
export async function readLostRents(db: Db, today: Day, ids?: string[]) {
  // A tenancy that ended in rent-free days says nothing by its last rent, so its first one counts.
  const { rows } = await sql<EmptyRoom>`
    select id, days_vacant, rooms.asking_rent, (
      select nullif(coalesce(nullif(${rentInForce(today)}, 0), monthly_rent), 0) from tenancies
      where room_id = rooms.id and end_date < ${today}
        and tenancies.system_deleted_at is null and cancelled_on is null
      order by end_date desc limit 1
    ) as last_rent
    from ${roomsOn(today, ids)} as vacancies join rooms using (id)
    where ${IS_LOSING_RENT}`.execute(db);
  return new Map(rows.map((room) => [room.id, lostRentOf(room, today)]));
}

export async function readLostRentTotals(db: Db, today: Day): Promise<LostRentTotals> {
  const rooms = [...(await readLostRents(db, today)).values()];
  const total = (key: 'lost_per_month' | 'lost_so_far') =>
    toDollars(sumOf(rooms, (room) => toCents(room[key] ?? 0)));
  const count = (basis: LostRent['lost_rent_basis']) =>
    rooms.filter((room) => room.lost_rent_basis === basis).length;

  return {
    lost_per_month: total('lost_per_month'),
    lost_so_far: total('lost_so_far'),
    rooms_at_asking_rent: count('asking_rent'),
    rooms_at_last_rent: count('last_rent'),
    rooms_left_out: count('unknown'),
  };
}
