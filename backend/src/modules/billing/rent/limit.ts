import { MAX_MONTHS_BILLED } from '../../../../../common/far-dates.js';
import { monthOf, shiftMonth, type Month } from '../../../../../common/months.js';
import { Conflict } from '../../../platform/index.js';
import {
  differencesSoFar,
  type BilledRent,
  type RentDifference,
  type RentTerms,
} from './schedule.js';

/** Their events and warnings have to fit one commit. */
const MAX_MONTHS_CREDITED = 600;

export const monthsToBill = (differences: RentDifference[]) =>
  differences.filter(({ amount }) => amount > 0).length;

/** A mistyped year would use up invoice numbers for good, and hold up every other writer. */
export function checkFewEnough(differences: RentDifference[]): void {
  const months = monthsToBill(differences);
  if (months <= MAX_MONTHS_BILLED) return;

  throw new Conflict(
    `This would bill ${months} months of rent at once. Check the dates, or set Bill from`,
  );
}

export function checkFewEnoughCredits(differences: RentDifference[]): void {
  const months = differences.length - monthsToBill(differences);
  if (months <= MAX_MONTHS_CREDITED) return;

  throw new Conflict(
    `This would credit ${months} months of rent at once. Correct the dates first, or void the rent run that billed them`,
  );
}

/**
 * The billed months that corrected terms leave out, if that can only have been a slip: they are too
 * many, or go back a year or more before the start.
 */
export function mistypedMonths(terms: RentTerms, billed: BilledRent): Set<Month> {
  const leftOut = differencesSoFar(terms, billed)
    .filter(({ rent }) => !rent)
    .map(({ month }) => month);
  if (leftOut.length > MAX_MONTHS_BILLED) return new Set(leftOut);

  const start = monthOf(terms.start_date);
  const isYearOut = leftOut.some((month) => month <= shiftMonth(start, -12));
  return new Set(isYearOut ? leftOut.filter((month) => month < start) : []);
}
