import { dayInSingapore, formatDay } from '../../../common/calendar';
import { formatDollars } from '../../../common/money';

/** What every missing value shows as. */
export const EMPTY = '-';

export type Maybe<Value> = Value | null | undefined;

const LIST = new Intl.ListFormat('en-SG');
const NUMBER = new Intl.NumberFormat('en-SG');
const TIME = new Intl.DateTimeFormat('en-SG', { timeStyle: 'short', timeZone: 'Asia/Singapore' });

export const formatNumber = (value: number) => NUMBER.format(value);

// These return null for a missing value, which a table or a card shows as EMPTY.
export const formatOptionalDay = (day: Maybe<string>) => (day ? formatDay(day) : null);
export const formatMoney = (dollars: Maybe<number>) =>
  dollars == null ? null : formatDollars(dollars);
export const formatOptionalNumber = (value: Maybe<number>) =>
  value == null ? null : formatNumber(value);
export const formatYesNo = (flag: Maybe<boolean>) => (flag == null ? null : flag ? 'Yes' : 'No');

export function formatCount(count: Maybe<number>, one: string, many = `${one}s`): string | null {
  return count == null ? null : `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** The country code is added only to a number that has none of its own. */
export function formatPhone(code: Maybe<string>, number: Maybe<string>): string | null {
  if (!number) return null;
  return code && /^[^+]*\d/.test(number) ? `${code} ${number}` : number;
}

/**
 * Returns `+6591234567`, or null for an invalid number. The server has already removed any trunk
 * prefix.
 */
export function toE164(code: Maybe<string>, number: Maybe<string>): string | null {
  const phone = formatPhone(code ?? '+65', number)?.replace(/[\s()-]/g, '');
  return phone && /^\+(65(\d{8}|1[89]00\d{7})|(?!65)\d{7,15})$/.test(phone) ? phone : null;
}

/** `01 Jul 2025, 3:05 pm`, in Singapore whatever the browser's zone. */
export function formatInstant(instant: string, formatDate = formatDay): string {
  const date = new Date(instant);
  return `${formatDate(dayInSingapore(date))}, ${TIME.format(date)}`;
}

export function orEmpty<Value>(value: Value) {
  return value == null || value === '' ? EMPTY : value;
}

/** Joins the parts that are not empty. */
export function joinNonEmpty(separator: string, ...parts: Maybe<string>[]): string {
  return parts.filter(Boolean).join(separator);
}

/** `A, B and C` */
export const formatList = (items: Iterable<string>) => LIST.format(items);
