import { formatDay } from '#common/calendar';
import { formatCents } from '#common/money';
import { firstDayOf, formatMonth } from '#common/months';
import { invoiceLine, type InvoiceLine } from '../records/invoice.js';
import type { MonthlyRent, PeriodPart, Stretch } from './schedule.js';

/* How invoices and bills put a period and its rent into words. */

export function describeDays({ month, first, last, days, periodDays }: PeriodPart): string {
  const dates = `${formatDay(first)} to ${formatDay(last)}`;
  if (days < periodDays) return `${dates} (${days} of ${periodDays} days)`;
  return first === firstDayOf(month) ? formatMonth(month) : dates;
}

/** `$80.00 a month × 17 ÷ 31`, or nothing for a whole period. */
export function prorationOf({ rate, days, periodDays }: Stretch): string[] {
  return days < periodDays
    ? [`${formatCents(Math.abs(rate))} a month × ${days} ÷ ${periodDays}`]
    : [];
}

export function describeStretch(stretch: Stretch): string {
  const { rate, amount } = stretch;
  const cost = rate === 0 ? 'rent-free' : `${formatCents(amount)}, at ${formatCents(rate)} a month`;
  return `${describeDays(stretch)}: ${cost}`;
}

/** `billed` is the part of the month's rent that other invoices or bills cover. */
export function describeRent(rent: MonthlyRent, billed = 0): string {
  const period = describeDays(rent);

  if (billed === 0) return `Rent for ${period}`;
  // Readers take the larger part as the rent, as when a void has left only a small correction.
  return billed < rent.amount - billed
    ? `Rent for ${period}, less ${formatCents(billed)} already billed`
    : `Difference in rent for ${period}`;
}

function rentLine(part: PeriodPart, description: string, amount: number, working: string[]) {
  const line = invoiceLine('rent', description, amount);
  return {
    period_start: part.first,
    period_end: part.last,
    ...line,
    ...(working.length > 0 && { working }),
  };
}

/**
 * A line for each rent within the period or, if some of it is billed, one line for the rest. A plain
 * monthly rent needs no working, since its description gives the days.
 */
export function rentLines(rent: MonthlyRent, billed: number, showsWorking: boolean): InvoiceLine[] {
  if (billed === 0) {
    return rent.stretches
      .filter(({ amount }) => amount > 0)
      .map((one) =>
        rentLine(
          one,
          `Rent for ${describeDays(one)}`,
          one.amount,
          showsWorking ? prorationOf(one) : [],
        ),
      );
  }
  const working = [
    ...rent.stretches.map(describeStretch),
    `Less ${formatCents(billed)} already billed`,
  ];
  return [
    rentLine(rent, describeRent(rent, billed), rent.amount - billed, showsWorking ? working : []),
  ];
}
