import { daysBetween, earlier, later, type Day } from '#common/calendar';
import { formatCents, prorate, split, sumOf, type Cents } from '#common/money';
import { daysIn, monthParts } from '#common/months';
import { stayOf } from '#modules/leasing';
import { liveLinks, type Link } from '#modules/people';
import { occupantDays, type UtilityShare } from '../records/bill.js';

export interface Household {
  tenancy_id: string;
  tenants: Link[];
  start_date: Day;
  end_date: Day;
  utility_cap?: Cents | null;
  utilities_included?: string | null;
}

export interface UtilityBill {
  amount: Cents;
  period_start: Day;
  period_end: Day;
}

/** How many tenants lived there between two dates, and for how many days. */
function occupancyOf({ tenants }: Household, first: Day, last: Day) {
  const days = daysBetween(first, last) + 1;
  const own_days = liveLinks(tenants)
    .map((link) => stayOf(link, { start_date: first, end_date: last }))
    .map((stay) => daysBetween(stay.start_date, stay.end_date ?? last) + 1)
    .filter((count) => count > 0);

  const isUneven = own_days.some((count) => count < days);
  return { occupants: own_days.length, days, ...(isUneven && { own_days }) };
}

function chargeFor(share: Cents, cap: Cents | null, { utilities_included }: Household): Cents {
  if (cap !== null) return Math.max(share - cap, 0);
  return utilities_included === 'No' ? share : 0;
}

/**
 * Apportions a bill by occupant-days among the tenancies of its period. A tenancy whose tenants had
 * all left is listed with a share of zero. The result is empty if nobody lived there at all.
 */
export function shareUtilities(bill: UtilityBill, households: Household[]): UtilityShare[] {
  const stays = households.map((household) => {
    const first = later(household.start_date, bill.period_start);
    const last = earlier(household.end_date, bill.period_end);
    return {
      ...household,
      parts: monthParts(first, last),
      occupancy: occupancyOf(household, first, last),
    };
  });
  const weights = stays.map((stay) => occupantDays(stay.occupancy));
  if (weights.every((weight) => weight === 0)) return [];
  const shares = split(bill.amount, weights);

  return stays.map((stay, index) => {
    const { tenancy_id, occupancy, parts, utility_cap: monthly } = stay;
    const share = shares[index] ?? 0;
    const cap =
      monthly == null
        ? null
        : sumOf(parts, (part) => prorate(monthly, part.days, daysIn(part.month)));

    return { tenancy_id, ...occupancy, share, cap, charged: chargeFor(share, cap, stay) };
  });
}

/** Unlike `counted` in `common/terms.ts`, this adds no thousands separator to the stored text. */
const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** The calculation that an invoice shows, so that the tenant can check the charge. */
export function explainCharge(bill: UtilityBill, all: UtilityShare[], own: UtilityShare): string[] {
  const { occupants, days, own_days, cap } = own;
  const [part, whole] = [occupantDays(own), sumOf(all, occupantDays)];
  const [amount, share] = [formatCents(bill.amount), formatCents(own.share)];
  const time = own_days
    ? `, for ${own_days.join(' + ')} ${part === 1 ? 'day' : 'days'}`
    : ` × ${counted(days, 'day')}`;

  const steps = [
    `The home's bill: ${amount}, for ${counted(whole, 'occupant-day')}`,
    `Yours: ${counted(occupants, 'occupant')}${time} = ${part}`,
    `Your share: ${amount} × ${part} ÷ ${whole} = ${share}`,
  ];
  if (cap === null) return [...steps, 'Utilities are not included in your rent'];

  const above = `${share} − ${formatCents(cap)} = ${formatCents(own.charged)}`;
  return [...steps, `Less your cap for ${counted(days, 'day')}: ${above}`];
}
