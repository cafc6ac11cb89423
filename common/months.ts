import { DAY_MS, earlier, type Day } from './calendar.js';

/** A calendar month, `YYYY-MM`. Months compare as text. */
export type Month = string;

const yearOf = (month: Month) => Number(month.slice(0, 4));
const numberOf = (month: Month) => Number(month.slice(5));
const dateOf = (day: Day) => Number(day.slice(8));

export function isMonth(value: unknown): value is Month {
  return typeof value === 'string' && /^(19|20|21)\d\d-(0[1-9]|1[0-2])$/.test(value);
}

export function monthOf(day: Day): Month {
  return day.slice(0, 7);
}

export function firstDayOf(month: Month): Day {
  return `${month}-01`;
}

/** Some months on, or back for a negative number. */
export function shiftMonth(month: Month, months: number): Month {
  const index = yearOf(month) * 12 + numberOf(month) - 1 + months;
  return `${Math.floor(index / 12)}-${String((index % 12) + 1).padStart(2, '0')}`;
}

export function daysIn(month: Month): number {
  const [year, number] = [yearOf(month), numberOf(month)];
  return (Date.UTC(year, number) - Date.UTC(year, number - 1)) / DAY_MS;
}

export function lastDayOf(month: Month): Day {
  return `${month}-${daysIn(month)}`;
}

const LONG_NAME = new Intl.DateTimeFormat('en-SG', { month: 'long', timeZone: 'UTC' });
const NAMES = Array.from({ length: 12 }, (_, index) => LONG_NAME.format(Date.UTC(2000, index)));

/** `March 2026` */
export function formatMonth(month: Month): string {
  return `${NAMES[numberOf(month) - 1]} ${yearOf(month)}`;
}

/** The days of a period that fall in one month. Both ends count. */
export interface MonthPart {
  month: Month;
  first: Day;
  last: Day;
  days: number;
}

/** Splits a period by month. A period that ends before it starts has no parts. */
export function monthParts(from: Day, to: Day): MonthPart[] {
  const parts: MonthPart[] = [];

  for (let first = from; first <= to;) {
    const month = monthOf(first);
    const last = earlier(to, lastDayOf(month));
    parts.push({ month, first, last, days: dateOf(last) - dateOf(first) + 1 });
    first = firstDayOf(shiftMonth(month, 1));
  }
  return parts;
}
