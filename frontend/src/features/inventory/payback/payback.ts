import { formatDay } from '../../../../../common/calendar';
import { formatDollars, toCents, toDollars } from '../../../../../common/money';
import { formatMonth, monthOf, shiftMonth, type Month } from '../../../../../common/months';
import type { Payback } from '../../../api/generated/types';

/** The chart looks this far ahead at most, or the months that have happened would be a sliver of it. */
const MAX_MONTHS_AHEAD = 60;
const MONTHS_AHEAD_WITHOUT_LEASE = 6;

export function describeVerdict(payback: Payback): string {
  const { status, payback_month, within_lease, lease_end } = payback;
  const month = payback_month && formatMonth(payback_month);
  const lease = lease_end
    ? `, ${within_lease ? 'within the lease to' : 'too late for the lease to'} ${formatDay(lease_end)}`
    : '';

  if (status === 'paid_back' && payback_month === payback.months[0]?.month) {
    return `It has been in profit since its books began in ${month}, with nothing to pay back.`;
  }
  if (status === 'paid_back' && payback_month === payback.months.at(-1)?.month) {
    return `On what has been billed so far, it has paid back in ${month}${lease}.`;
  }
  if (status === 'paid_back') return `It paid back in ${month}${lease}.`;
  if (status === 'expected') return `At its recent rate it would pay back in ${month}${lease}.`;
  if (status === 'never') return 'At its recent rate it would never pay back.';
  return 'It is too early to say when it will pay back.';
}

export function describeBasis({ recent_rate, recent_months }: Payback): string {
  if (recent_rate === null) {
    return 'A forecast needs one whole month after its first income, or three while it makes a loss.';
  }

  const rate = `${recent_rate < 0 ? 'a loss' : 'a margin'} of ${formatDollars(Math.abs(recent_rate))} a month`;
  const basis =
    recent_months === 1
      ? 'that of the last whole month'
      : `the average of the last ${recent_months} whole months`;
  return `The recent rate is ${rate}: ${basis}, before furniture, renovations and stamp duty.`;
}

export interface Point {
  month: Month;
  actual?: number;
  forecast?: number;
}

/** The months so far, and then those up to the end of the lease or the payback, whichever is later. */
export function pointsOf(payback: Payback): Point[] {
  const { months, recent_rate, month_end_forecast, payback_month, lease_end } = payback;
  const latest = months.at(-1);
  if (!latest || recent_rate === null || month_end_forecast === null) {
    return months.map(({ month, cumulative }) => ({ month, actual: cumulative }));
  }

  const leaseEnd = lease_end
    ? monthOf(lease_end)
    : shiftMonth(latest.month, MONTHS_AHEAD_WITHOUT_LEASE);
  const last = payback_month && payback_month > leaseEnd ? payback_month : leaseEnd;
  const forecastAfter = (count: number) =>
    toDollars(toCents(month_end_forecast) + count * toCents(recent_rate));

  const ahead = Array.from({ length: MAX_MONTHS_AHEAD }, (_, index) => ({
    month: shiftMonth(latest.month, index + 1),
    forecast: forecastAfter(index + 1),
  })).filter(({ month }) => month <= last);

  // The forecast branches off at the last whole month, since this one may be only partly billed.
  const forecasts = new Map([
    [shiftMonth(latest.month, -1), months.at(-2)?.cumulative],
    [latest.month, forecastAfter(0)],
  ]);
  const past = months.map(({ month, cumulative }) => ({
    month,
    actual: cumulative,
    forecast: latest.month <= last ? forecasts.get(month) : undefined,
  }));
  return [...past, ...ahead];
}
