import { earlier, formatDay, later, type Day } from '#common/calendar';
import { formatCents, prorate, type Cents } from '#common/money';
import {
  daysIn,
  formatMonth,
  lastDayOf,
  monthParts,
  type Month,
  type MonthPart,
} from '#common/months';

/** The terms that determine the rent of a tenancy or a property lease. */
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

/** The rent that invoices or bills currently cover, by month. */
export type BilledRent = ReadonlyMap<Month, Cents>;

/** The rent due for a month less the rent billed. `amount` is negative when too much was billed. */
export interface RentDifference {
  month: Month;
  /** The rent due. Undefined when the month is outside the terms. */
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

/** Compares rent due with rent billed. Rent runs, corrections and early ends all use this. */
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

/** `billed` is the part of the month's rent that other invoices or bills cover. */
export function describeRent(rent: MonthlyRent, billed = 0): string {
  const { month, first, last, days } = rent;
  const period =
    days === daysIn(month)
      ? formatMonth(month)
      : `${formatDay(first)} to ${formatDay(last)} (${days} of ${daysIn(month)} days)`;

  if (billed === 0) return `Rent for ${period}`;
  // Readers take the larger part as the rent, as when a void has left only a small correction.
  return billed < rent.amount - billed
    ? `Rent for ${period}, less ${formatCents(billed)} already billed`
    : `Difference in rent for ${period}`;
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

export function totalByMonth(amounts: [Month, Cents][]): BilledRent {
  const totals = new Map<Month, Cents>();
  for (const [month, amount] of amounts) totals.set(month, (totals.get(month) ?? 0) + amount);
  return totals;
}
