import { dayInSingapore, formatDay } from '../../../common/calendar';
import { formatDollars } from '../../../common/money';

export { formatPhone, toE164 } from '../../../common/phones';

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
