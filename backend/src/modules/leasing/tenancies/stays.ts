import { addDays, earlier, later, type Day } from '../../../../../common/calendar.js';
import { liveLinks, type Link } from '../../people/index.js';
import { includesDay, type Period } from '../../portfolio/index.js';
import type { Tenancy } from './tenancy.js';

/* A tenant's stay is the part of a tenancy within their own dates. `status.ts` has it in SQL. */

type Household = Period & Pick<Tenancy, 'tenants' | 'occupants_number'>;

/** It ends before it starts if the tenant's dates miss the period altogether. */
export function stayOf(link: Link, { start_date, end_date }: Period): Period {
  const { relationship_start_date: first, relationship_end_date: last } = link;
  return {
    start_date: later(start_date, first ?? start_date),
    end_date: end_date && last ? earlier(end_date, last) : (end_date ?? last),
  };
}

/** The day on which to ask who has left. Those who saw a past tenancy to its end have not. */
export function nearestDay({ start_date, end_date }: Period, today: Day): Day {
  return later(start_date, earlier(today, end_date ?? today));
}

function staysIn(household: Household): Period[] {
  return liveLinks(household.tenants).map((link) => stayOf(link, household));
}

function tenantsOn(household: Household, day: Day): number {
  return staysIn(household).filter((stay) => includesDay(stay, day)).length;
}

/** The days on which the number of occupants can change. */
export function changeDays(household: Household): Day[] {
  return [household, ...staysIn(household)].flatMap(({ start_date, end_date }) =>
    end_date ? [start_date, addDays(end_date, 1)] : start_date,
  );
}

/** The most tenants who are there on one day. */
export function mostTenants(household: Household): number {
  return Math.max(...changeDays(household).map((day) => tenantsOn(household, day)));
}

/** The stated number may count children or others who are not tenants, and so have no dates. */
export function otherOccupants(household: Household): number {
  return Math.max((household.occupants_number ?? 0) - mostTenants(household), 0);
}

export function occupantsOn(household: Household, day: Day): number {
  return includesDay(household, day) ? tenantsOn(household, day) + otherOccupants(household) : 0;
}

/** Whether a change, or a new tenancy, has added somebody on a day. */
export function isFullerOn(day: Day, after: Household, before?: Household): boolean {
  return occupantsOn(after, day) > (before ? occupantsOn(before, day) : 0);
}
