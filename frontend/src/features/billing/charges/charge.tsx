import { formatDay, formatPeriod } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import { termName } from '../../../../../common/terms';
import type { ChargeView as Charge } from '../../../api/generated/types';
import { Badge, type Tone } from '../../../ui/Badge';

export const isDiscount = ({ amount }: Charge) => amount < 0;

export const nounOf = (charge: Charge) => (isDiscount(charge) ? 'Discount' : 'Charge');

/** `-$50.00 a month` */
export const rateOf = ({ amount, frequency }: Charge) =>
  `${formatDollars(amount)} ${frequency === 'monthly' ? 'a month' : 'once'}`;

export const datesOf = (charge: Charge) =>
  charge.frequency === 'monthly' ? formatPeriod(charge) : formatDay(charge.start_date);

const TONES: Record<string, Tone> = {
  active: 'green',
  upcoming: 'brand',
  to_bill: 'brand',
  lapsed: 'orange',
};

export function ChargeBadge({ charge: { status } }: { charge: Charge }) {
  return <Badge tone={TONES[status] ?? 'grey'}>{termName(status)}</Badge>;
}
