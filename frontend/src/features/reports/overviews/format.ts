import { firstDayOf, type Month } from '../../../../../common/months';
import { EMPTY } from '../../../ui/format';

const SHORT_MONTH = new Intl.DateTimeFormat('en-US', { month: 'short', timeZone: 'UTC' });

/** `Mar` */
export const shortMonth = (month: Month) => SHORT_MONTH.format(new Date(firstDayOf(month)));

export const formatPercent = (percent: number | null) =>
  percent === null ? EMPTY : `${percent.toFixed(1)}%`;
