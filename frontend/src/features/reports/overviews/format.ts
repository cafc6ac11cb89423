import { firstDayOf, type Month } from '../../../../../common/months';
import { EMPTY } from '../../../ui/format';

const SHORT_MONTH = new Intl.DateTimeFormat('en-US', { month: 'short', timeZone: 'UTC' });
const SHORT_DOLLARS = new Intl.NumberFormat('en-SG', {
  style: 'currency',
  currency: 'SGD',
  notation: 'compact',
  minimumFractionDigits: 0,
  maximumFractionDigits: 1,
});

/** `Mar` */
export const shortMonth = (month: Month) => SHORT_MONTH.format(new Date(firstDayOf(month)));

/** `$12.5K` */
export const shortDollars = (dollars: number) => SHORT_DOLLARS.format(dollars);

export const formatPercent = (percent: number | null) =>
  percent === null ? EMPTY : `${percent.toFixed(1)}%`;
