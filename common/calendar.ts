/** A calendar day, `YYYY-MM-DD`. It has no time zone, and days compare as text. */
export type Day = string;

const SINGAPORE_OFFSET_MS = 8 * 60 * 60 * 1000;

/** A date whose UTC fields read as Singapore's clocks did at that instant. */
export function clockInSingapore(instant: Date): Date {
  return new Date(instant.getTime() + SINGAPORE_OFFSET_MS);
}

/** The day in Singapore at an instant, whatever zone this program runs in. */
export function dayInSingapore(instant: Date = new Date()): Day {
  return clockInSingapore(instant).toISOString().slice(0, 10);
}

/** True for a day that exists, between the years 1900 and 2199. */
export function isDay(value: unknown): value is Day {
  if (typeof value !== 'string' || !/^(19|20|21)\d\d-\d\d-\d\d$/.test(value)) return false;

  const parsed = new Date(value);
  return !Number.isNaN(parsed.getTime()) && parsed.toISOString().startsWith(value);
}

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

/** `01 Jul 2025` */
export function formatDay(day: Day): string {
  const [year, month, date] = day.split('-');
  return `${date} ${MONTHS[Number(month) - 1]} ${year}`;
}

/** `01 Jul 2025 to 30 Jun 2026`, or `From 01 Jul 2025` if it has no end yet. */
export function formatPeriod(period: {
  start_date: Day;
  end_date?: Day | null;
  rolling?: boolean | null;
}): string {
  const start = formatDay(period.start_date);
  if (period.rolling) return `From ${start}, rolling`;
  return period.end_date ? `${start} to ${formatDay(period.end_date)}` : `From ${start}`;
}

export const DAY_MS = 24 * 60 * 60 * 1000;

const toDay = (time: number): Day => new Date(time).toISOString().slice(0, 10);

export function addDays(day: Day, days: number): Day {
  return toDay(Date.parse(day) + days * DAY_MS);
}

/** Negative when `to` is the earlier day. */
export function daysBetween(from: Day, to: Day): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** The same date some months on. Where that month is too short, the first day of the next one. */
export function addMonths(day: Day, months: number): Day {
  const start = new Date(day);
  const [year, month] = [start.getUTCFullYear(), start.getUTCMonth() + months];
  return toDay(Math.min(Date.UTC(year, month, start.getUTCDate()), Date.UTC(year, month + 1, 1)));
}

/** The length of a period that includes both days, with a part month as a fraction. */
export function monthsIn(first: Day, last: Day): number {
  const end = addDays(last, 1);
  let whole = Math.max(Math.floor(daysBetween(first, end) / 31), 0);
  while (addMonths(first, whole + 1) <= end) whole += 1;

  const partStart = addMonths(first, whole);
  return whole + daysBetween(partStart, end) / daysBetween(partStart, addMonths(first, whole + 1));
}

export function earlier(one: Day, other: Day): Day {
  return one < other ? one : other;
}

export function later(one: Day, other: Day): Day {
  return one > other ? one : other;
}
