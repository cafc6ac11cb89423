import type { Day } from '#common/calendar';
import { formatCents, type Cents } from '#common/money';

/* How an agreement writes its figures. */

/** `S$1,450.00` */
export const writeMoney = (cents: Cents) =>
  `${cents < 0 ? '−' : ''}S${formatCents(Math.abs(cents))}`;

const LONG_DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

/** `1 July 2026` */
export const writeDay = (day: Day) => LONG_DATE.format(new Date(day));

const LIST = new Intl.ListFormat('en-GB');

/** `Ann, Bo and Cy` */
export const writeList = (items: string[]) => LIST.format(items);
