import { MAX_MONTHS_BILLED } from '#common/far-dates';
import { monthOf, shiftMonth, type Month } from '#common/months';
import { Conflict } from '#platform/errors';
import {
  differencesInBilledMonths,
  type BilledRent,
  type RentDifference,
  type RentTerms,
} from './schedule.js';

/** The credit notes' events and warnings must fit in one commit. */
const MAX_MONTHS_CREDITED = 600;

export const monthsToBill = (differences: RentDifference[]) =>
  differences.filter(({ amount }) => amount > 0).length;

/** Guards against a mistyped year, which would use up invoice numbers and block other writers. */
export function checkBillingLimit(months: number): void {
  if (months <= MAX_MONTHS_BILLED) return;

  throw new Conflict(
    `This would bill ${months} months of rent at once. Check the dates, or set Bill from`,
  );
}

export function checkCreditLimit(differences: RentDifference[]): void {
  const months = differences.length - monthsToBill(differences);
  if (months <= MAX_MONTHS_CREDITED) return;

  throw new Conflict(
    `This would credit ${months} months of rent at once. Correct the dates first, or void the rent run that billed them`,
  );
}

/**
 * The billed months outside the corrected terms, when the old dates must have been a typing error:
 * the months are too many, or reach a year or more before the start. Otherwise the set is empty.
 */
export function monthsBilledInError(terms: RentTerms, billed: BilledRent): Set<Month> {
  const outsideTerms = differencesInBilledMonths(terms, billed)
    .filter(({ rent }) => !rent)
    .map(({ month }) => month);
  if (outsideTerms.length > MAX_MONTHS_BILLED) return new Set(outsideTerms);

  const start = monthOf(terms.start_date);
  const isYearEarly = outsideTerms.some((month) => month <= shiftMonth(start, -12));
  return new Set(isYearEarly ? outsideTerms.filter((month) => month < start) : []);
}
