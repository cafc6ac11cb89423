import { dayInSingapore, formatDay } from '../../../common/calendar';
import { formatDollars } from '../../../common/money';

/** What every missing value shows as. */
export const EMPTY = '-';

type Maybe<Value> = Value | null | undefined;

const NUMBER = new Intl.NumberFormat('en-SG');
const TIME = new Intl.DateTimeFormat('en-SG', { timeStyle: 'short', timeZone: 'Asia/Singapore' });

export const formatNumber = (value: number) => NUMBER.format(value);

// These pass a missing value on as null, for the table or card to show as EMPTY.
export const asDay = (day: Maybe<string>) => (day ? formatDay(day) : null);
export const asMoney = (dollars: Maybe<number>) =>
  dollars == null ? null : formatDollars(dollars);
export const asNumber = (value: Maybe<number>) => (value == null ? null : formatNumber(value));
export const asYesNo = (flag: Maybe<boolean>) => (flag == null ? null : flag ? 'Yes' : 'No');

export function asCount(count: Maybe<number>, one: string, many = `${one}s`): string | null {
  return count == null ? null : `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** A code goes only before digits that have none of their own. */
export function asPhone(code: Maybe<string>, number: Maybe<string>): string | null {
  if (!number) return null;
  return code && /^[^+]*\d/.test(number) ? `${code} ${number}` : number;
}

/** `+6591234567`, or null if it is no number. The server has taken out what each country omits. */
export function asDialled(code: Maybe<string>, number: Maybe<string>): string | null {
  const phone = asPhone(code ?? '+65', number)?.replace(/[\s()-]/g, '');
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
