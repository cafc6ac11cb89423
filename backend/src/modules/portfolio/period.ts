import { sql } from 'kysely';
import { formatDay, type Day } from '#common/calendar';
import { termInMonths } from '#common/singapore/leases';
import { InvalidInput } from '#platform/errors';
import { followSuggestion, type DayInSql } from '#platform/records';

/** The dates of a property lease or a tenancy. Both ends are inclusive, and the end may be open. */
export interface Period {
  start_date: Day;
  end_date?: Day | null;
}

interface WithTerm extends Period {
  term?: number | null;
}

export function checkPeriod({ start_date, end_date }: Period): void {
  if (end_date != null && end_date < start_date) {
    throw new InvalidInput({ end_date: 'End date cannot be before start date' });
  }
}

export function includesDay({ start_date, end_date }: Period, day: Day): boolean {
  return start_date <= day && (end_date == null || day <= end_date);
}

export function periodsOverlap(one: Period, other: Period): boolean {
  return includesDay(one, other.start_date) || includesDay(other, one.start_date);
}

export function describePeriod({ start_date, end_date }: Period): string {
  const start = formatDay(start_date);
  return end_date == null ? `${start} onwards` : `${start} to ${formatDay(end_date)}`;
}

/** Fills in the term from the dates, unless a user has entered a different term. */
export function withSuggestedTerm<Wanted extends Partial<WithTerm>>(
  wanted: Wanted,
  current?: WithTerm,
): Wanted {
  const suggest = ({ start_date, end_date }: WithTerm) =>
    end_date == null ? null : termInMonths(start_date, end_date);

  return { ...wanted, term: followSuggestion('term', suggest, current, wanted) };
}

/** In SQL, for a row with a period: `upcoming`, `active` or `ended`. */
export function periodStatus(today: DayInSql) {
  return sql<string>`case
    when start_date > ${today} then 'upcoming' when end_date < ${today} then 'ended' else 'active'
  end`;
}

/** A renewal inherits Bill from only if that date is after the renewal's start. */
export function billFromForRenewal({ bill_from }: { bill_from?: Day | null }, start: Day) {
  return bill_from && bill_from > start ? bill_from : undefined;
}
