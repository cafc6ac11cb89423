import { addDays, earlier, later, type Day } from '#common/calendar';
import { liveLinks, type Link } from '#modules/people';
import { includesDay, type Period } from '#modules/portfolio';
import type { Tenancy } from './tenancy.js';

/* A tenant's stay is the part of a tenancy within their own dates. `status.ts` has it in SQL. */

type Household = Period & Pick<Tenancy, 'tenants' | 'occupants_number'>;

/** The result ends before it starts if the tenant's dates are entirely outside the period. */
export function stayOf(link: Link, { start_date, end_date }: Period): Period {
  const { relationship_start_date: first, relationship_end_date: last } = link;
  return {
    start_date: later(start_date, first ?? start_date),
    end_date: end_date && last ? earlier(end_date, last) : (end_date ?? last),
  };
}

/**
 * The day of the period nearest to today. Choosing the main tenant on that day keeps the tenants
 * who stayed to a past tenancy's end from counting as having left.
 */
export function clampToPeriod({ start_date, end_date }: Period, today: Day): Day {
  return later(start_date, earlier(today, end_date ?? today));
}

function staysIn(household: Household): Period[] {
  return liveLinks(household.tenants).map((link) => stayOf(link, household));
}

function tenantCountOn(household: Household, day: Day): number {
  return staysIn(household).filter((stay) => includesDay(stay, day)).length;
}

/** The days on which the number of occupants can change. */
export function occupancyChangeDays(household: Household): Day[] {
  return [household, ...staysIn(household)].flatMap(({ start_date, end_date }) =>
    end_date ? [start_date, addDays(end_date, 1)] : start_date,
  );
}

/** The most tenants who are there on one day. */
export function peakTenantCount(household: Household): number {
  return Math.max(...occupancyChangeDays(household).map((day) => tenantCountOn(household, day)));
}

/** Occupants who are not tenants, such as children. Having no dates, they count every day. */
export function nonTenantCount(household: Household): number {
  return Math.max((household.occupants_number ?? 0) - peakTenantCount(household), 0);
}

export function occupantCountOn(household: Household, day: Day): number {
  return includesDay(household, day)
    ? tenantCountOn(household, day) + nonTenantCount(household)
    : 0;
}

/** Whether a change, or a new tenancy, raises the number of occupants on a day. */
export function addsOccupantsOn(day: Day, after: Household, before?: Household): boolean {
  return occupantCountOn(after, day) > (before ? occupantCountOn(before, day) : 0);
}
