import { formatDay } from '#common/calendar';
import { isAnniversary, periodIn, periodMonthOf, periodStartDay } from '#common/rent-periods';
import { InvalidInput } from '#platform/errors';
import { checkPeriod } from '#modules/portfolio';
import type { TenancyFields } from './fields.js';

/** Refuses terms that contradict each other, with a message on the field to change. */
export function checkTerms(terms: TenancyFields): void {
  checkPeriod(terms);
  const { rolling, end_date, payment_day, period_start_day } = terms;

  if (rolling && end_date) {
    throw new InvalidInput({ end_date: 'A rolling tenancy has no end date until notice is given' });
  }
  if (period_start_day && !isAnniversary(terms)) {
    throw new InvalidInput({
      period_start_day: 'Period start day is for anniversary billing only',
    });
  }
  if (payment_day && isAnniversary(terms) && payment_day !== periodStartDay(terms)) {
    throw new InvalidInput({
      payment_day: `Anniversary rent is due as each period starts, on day ${periodStartDay(terms)}. Leave Payment day empty`,
    });
  }
}

/** A correction that gives only one of an end date and `rolling` gives up the other. */
export function withOneEnding(wanted: Partial<TenancyFields>, current: TenancyFields) {
  if (wanted.rolling && wanted.end_date === undefined) return { ...wanted, end_date: null };

  const endsRolling = current.rolling && wanted.end_date && wanted.rolling === undefined;
  return endsRolling ? { ...wanted, rolling: false } : wanted;
}

export function billFromWarning(terms: TenancyFields): string | undefined {
  const { bill_from, start_date, end_date } = terms;
  if (bill_from && end_date && bill_from > end_date) {
    return 'Bill from is after the end date, so no rent is billed';
  }
  // Sitting tenants have usually paid for the whole period in which the books begin.
  if (!isAnniversary(terms) || !bill_from || bill_from <= start_date) return undefined;

  const { first, last } = periodIn(terms, periodMonthOf(terms, bill_from));
  if (first === bill_from) return undefined;

  return `Bill from is inside the period ${formatDay(first)} to ${formatDay(last)}, so the rest of that period is billed. If it is paid, give the day after it`;
}
