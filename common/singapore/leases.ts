import { addDays, later, monthsIn, type Day } from '../calendar.js';
import type { Cents } from '../money.js';
import { OCCUPANCY, STAMP_DUTY } from './rules.js';

const SQUARE_FEET_PER_SQUARE_METRE = 10.7639;

/** A lease's term in whole months, to the nearest, and at least one. */
export function termInMonths(start: Day, end: Day): number {
  return Math.max(Math.round(monthsIn(start, end)), 1);
}

/** Earliest first. */
type RentChanges = { from: Day; monthly_rent: Cents }[];

/** Each change adds its difference for the share of the term that is left. */
function averageRent(startingRent: Cents, start: Day, end: Day, changes: RentChanges): number {
  return changes
    .filter(({ from }) => from <= end)
    .reduce((average, { from, monthly_rent }, index) => {
      const difference = monthly_rent - (changes[index - 1]?.monthly_rent ?? startingRent);
      const monthsBefore = monthsIn(start, addDays(later(from, start), -1));
      return average + difference * (1 - monthsBefore / monthsIn(start, end));
    }, startingRent);
}

/** The duty on the total rent of a lease's term. It is always a whole number of dollars. */
export function stampDuty(rent: Cents, start: Day, end: Day, changes: RentChanges = []): Cents {
  const monthlyRent = averageRent(rent, start, end, changes);
  if (Math.round(monthlyRent * 12) <= STAMP_DUTY.exemptUpToAnnualCents) return 0;

  const months = Math.min(monthsIn(start, end), STAMP_DUTY.maxMonthsCharged);
  const rentCharged = Math.round(monthlyRent * months);
  const dollars = Math.floor((rentCharged * STAMP_DUTY.perThousand) / 1000 / 100);
  return Math.max(dollars, 1) * 100;
}

export function stampDutyDeadline(signed: Day): Day {
  return addDays(signed, STAMP_DUTY.daysToPay);
}

/** How many unrelated people may share a home on a day. */
export function occupancyCap(
  home: { squareFeet?: number | null; registered?: boolean | null },
  day: Day,
) {
  const { cap, minSquareMetres, until } = OCCUPANCY.higherCap;
  const isLarge = (home.squareFeet ?? 0) / SQUARE_FEET_PER_SQUARE_METRE >= minSquareMetres;

  return home.registered && isLarge && day <= until ? cap : OCCUPANCY.cap;
}
