import { isDeepStrictEqual } from 'node:util';
import { addDays, daysBetween, earlier, later, type Day } from '#common/calendar';
import { prorate, sumOf, type Cents } from '#common/money';
import { shiftMonth, type Month } from '#common/months';
import {
  rentOn,
  dayIn,
  isAnniversary,
  periodIn,
  periodMonthOf,
  type BillingCycle,
} from '#common/rent-periods';
import { type ChangingRent } from '#modules/portfolio';

/** The terms that determine the rent of a tenancy or a property lease. */
export interface RentTerms extends BillingCycle, ChangingRent {
  /** With a rent, no end date means a rolling tenancy. */
  end_date?: Day | null;
  bill_from?: Day | null;
  payment_day?: number | null;
}

/** Some days of one period. Both ends count. */
export interface PeriodPart {
  month: Month;
  first: Day;
  last: Day;
  days: number;
  /** The length of the whole period. */
  periodDays: number;
}

/** Days at one monthly rate, which are prorated and rounded by themselves. */
export interface Stretch extends PeriodPart {
  rate: Cents;
  amount: Cents;
}

export interface MonthlyRent extends PeriodPart {
  amount: Cents;
  stretches: Stretch[];
}

/** The rent that invoices or bills currently cover, by month. */
export type BilledRent = ReadonlyMap<Month, Cents>;

/** The rent due for a month less the rent billed. `amount` is negative when too much was billed. */
export interface RentDifference {
  month: Month;
  /** The rent due. Undefined when the month is outside the terms. */
  rent: MonthlyRent | undefined;
  amount: Cents;
}

/** The days of a part that are also between two days, if there are any. */
export function cut(part: PeriodPart, from: Day, to?: Day | null): PeriodPart | undefined {
  const [first, last] = [later(part.first, from), earlier(part.last, to ?? part.last)];
  if (first === part.first && last === part.last) return part;
  return first <= last ? { ...part, first, last, days: daysBetween(first, last) + 1 } : undefined;
}

/** A discount is rounded as the same charge would be. */
export function atRate(part: PeriodPart, rate: Cents): Stretch {
  const { month, first, last, days, periodDays } = part;
  const amount = Math.sign(rate) * prorate(Math.abs(rate), days, periodDays);
  return { month, first, last, days, periodDays, rate, amount };
}

function stretchesOf(terms: RentTerms, part: PeriodPart): Stretch[] {
  const rate = rentOn(terms, part.first);
  const change = terms.rent_changes?.find(
    ({ from, monthly_rent }) => from > part.first && monthly_rent !== rate,
  );
  const rest = change && cut(part, change.from);
  const own = rest && cut(part, part.first, addDays(rest.first, -1));

  return own ? [atRate(own, rate), ...stretchesOf(terms, rest)] : [atRate(part, rate)];
}

/** The rent of each period that begins by the end of a month. */
export function rentByMonth(terms: RentTerms, through: Month): MonthlyRent[] {
  const { start_date, end_date, monthly_rent, bill_from } = terms;
  if (monthly_rent == null) return [];

  const from = later(start_date, bill_from ?? start_date);
  const rents: MonthlyRent[] = [];
  for (let month = periodMonthOf(terms, from); month <= through; month = shiftMonth(month, 1)) {
    const { first, last, days } = periodIn(terms, month);
    const part = cut({ month, first, last, days, periodDays: days }, from, end_date);
    if (!part) break;

    const stretches = stretchesOf(terms, part);
    rents.push({ amount: sumOf(stretches, ({ amount }) => amount), stretches, ...part });
  }
  return rents;
}

export const lastBilledMonth = (billed: BilledRent): Month | undefined =>
  [...billed.keys()].sort().at(-1);

/** Compares rent due with rent billed. */
export function rentDifferences(terms: RentTerms, billed: BilledRent, through: Month) {
  const due = new Map(rentByMonth(terms, through).map((rent) => [rent.month, rent]));
  const months = [...new Set([...due.keys(), ...billed.keys()])].sort();

  return months
    .filter((month) => month <= through)
    .map((month): RentDifference => {
      const rent = due.get(month);
      return { month, rent, amount: (rent?.amount ?? 0) - (billed.get(month) ?? 0) };
    })
    .filter(({ amount }) => amount !== 0);
}

/** The differences up to and including the last month that was billed. */
export function differencesInBilledMonths(terms: RentTerms, billed: BilledRent): RentDifference[] {
  const lastBilled = lastBilledMonth(billed);
  return lastBilled ? rentDifferences(terms, billed, lastBilled) : [];
}

const RENT_TERMS = [
  'start_date',
  'end_date',
  'monthly_rent',
  'bill_from',
  'rent_changes',
  'billing_cycle',
  'period_start_day',
] as const;

/** The names of the terms that differ, among those that decide how much is owed. */
export function changedTerms(before: RentTerms, after: RentTerms) {
  return RENT_TERMS.filter((name) => !isDeepStrictEqual(before[name] ?? null, after[name] ?? null));
}

export const RENT_CHANGE_REASON = 'The rent was changed';

export const rentChanged = (before: RentTerms, after: RentTerms) =>
  changedTerms(before, after).length > 0;

export function dueDateIn(month: Month, terms: RentTerms): Day {
  const day = isAnniversary(terms)
    ? later(periodIn(terms, month).first, terms.bill_from ?? '')
    : dayIn(month, terms.payment_day ?? 1);
  return later(day, terms.start_date);
}

/** Dates a draft no earlier than its month's credit notes, or the rent would appear owed twice. */
export function datedAfterCredits<Draft extends { month: Month; date: Day }>(
  draft: Draft,
  documents: { state: { month: Month; credit_notes: { date: Day }[] } }[],
): Draft {
  const notes = documents.flatMap(({ state }) =>
    state.month === draft.month ? state.credit_notes : [],
  );
  return { ...draft, date: notes.reduce((date, note) => later(date, note.date), draft.date) };
}
