import { earlier, formatDay, later, type Day } from '../../../../../common/calendar.js';
import { formatCents, prorate, type Cents } from '../../../../../common/money.js';
import {
  daysIn,
  formatMonth,
  lastDayOf,
  monthParts,
  type Month,
  type MonthPart,
} from '../../../../../common/months.js';

/** What rent follows from, for a tenancy and for a property lease alike. */
export interface RentTerms {
  start_date: Day;
  end_date?: Day | null;
  monthly_rent?: Cents | null;
  bill_from?: Day | null;
  payment_day?: number | null;
}

export interface MonthlyRent extends MonthPart {
  amount: Cents;
}

/** By month, the rent that has been billed and that still stands. */
export type BilledRent = ReadonlyMap<Month, Cents>;

/** A month in which the terms ask for more than was billed or, if negative, for less. */
export interface RentDifference {
  month: Month;
  /** What the terms ask for. Nothing, if none of their days is in the month. */
  rent: MonthlyRent | undefined;
  amount: Cents;
}

export function rentByMonth(terms: RentTerms, through: Month): MonthlyRent[] {
  const { start_date, end_date, monthly_rent, bill_from } = terms;
  if (end_date == null || monthly_rent == null) return [];

  const first = later(start_date, bill_from ?? start_date);
  return monthParts(first, earlier(end_date, lastDayOf(through))).map((part) => ({
    amount: prorate(monthly_rent, part.days, daysIn(part.month)),
    ...part,
  }));
}

/** Rent runs, corrections and early ends all come down to this one comparison. */
export function rentDifferences(terms: RentTerms, billed: BilledRent, through: Month) {
  const asked = new Map(rentByMonth(terms, through).map((rent) => [rent.month, rent]));
  const months = [...new Set([...asked.keys(), ...billed.keys()])].sort();

  return months
    .filter((month) => month <= through)
    .map((month): RentDifference => {
      const rent = asked.get(month);
      return { month, rent, amount: (rent?.amount ?? 0) - (billed.get(month) ?? 0) };
    })
    .filter(({ amount }) => amount !== 0);
}

/** What a change of terms means for the months up to the last one that was billed. */
export function differencesSoFar(terms: RentTerms, billed: BilledRent): RentDifference[] {
  const lastBilled = [...billed.keys()].sort().at(-1);
  return lastBilled ? rentDifferences(terms, billed, lastBilled) : [];
}

export function rentChanged(before: RentTerms, after: RentTerms): boolean {
  const terms = ['start_date', 'end_date', 'monthly_rent', 'bill_from'] as const;
  return terms.some((name) => (before[name] ?? null) !== (after[name] ?? null));
}

export function dueDateIn(month: Month, { start_date, payment_day }: RentTerms): Day {
  const day = Math.min(payment_day ?? 1, daysIn(month));
  return later(`${month}-${String(day).padStart(2, '0')}`, start_date);
}

/** `billed` is the part of the month's rent that other invoices or bills stand for. */
export function describeRent(rent: MonthlyRent, billed = 0): string {
  const { month, first, last, days } = rent;
  const period =
    days === daysIn(month)
      ? formatMonth(month)
      : `${formatDay(first)} to ${formatDay(last)} (${days} of ${daysIn(month)} days)`;

  if (billed === 0) return `Rent for ${period}`;
  // The larger part is the month's rent to its reader, as when a void has left only a correction.
  return billed < rent.amount - billed
    ? `Rent for ${period}, less ${formatCents(billed)} already billed`
    : `Difference in rent for ${period}`;
}

/** Rent that is charged again is not dated before its credit, or it would seem owed twice until then. */
export function datedAfter<Draft extends { month: Month; date: Day }>(
  draft: Draft,
  documents: { state: { month: Month; credit_notes: { date: Day }[] } }[],
): Draft {
  const notes = documents.flatMap(({ state }) =>
    state.month === draft.month ? state.credit_notes : [],
  );
  return { ...draft, date: notes.reduce((date, note) => later(date, note.date), draft.date) };
}

export function totalByMonth(amounts: [Month, Cents][]): BilledRent {
  const totals = new Map<Month, Cents>();
  for (const [month, amount] of amounts) totals.set(month, (totals.get(month) ?? 0) + amount);
  return totals;
}
