import { dayInSingapore, daysBetween, type Day } from '../../../../../common/calendar';
import { termName } from '../../../../../common/terms';
import type { Tenancy } from '../../../api/generated/types';
import { Badge, type Tone } from '../../../ui/Badge';
import { formatMoney } from '../../../ui/format';

export type Renewal = Pick<Tenancy, 'renewal_state' | 'offered_rent'>;

const ASK_WITHIN_DAYS = 90;

const TONES: Record<string, Tone> = { offered: 'yellow', accepted: 'green', leaving: 'red' };

/** Whether a tenancy has yet to end, and either ends soon or has been asked about already. */
export function isUpForRenewal({ renewal_state }: Renewal, end: Day | null): boolean {
  if (!renewal_state || !end) return false;
  const daysLeft = daysBetween(dayInSingapore(), end);
  return daysLeft >= 0 && (daysLeft <= ASK_WITHIN_DAYS || renewal_state !== 'not_asked');
}

export function describeRenewal({ renewal_state, offered_rent }: Renewal): string {
  const name = termName(renewal_state ?? 'not_asked');
  return renewal_state === 'offered' ? `${name} ${formatMoney(offered_rent)}` : name;
}

export function RenewalStateBadge({ renewal }: { renewal: Renewal }) {
  const tone = TONES[renewal.renewal_state ?? ''] ?? 'outlined';
  return <Badge tone={tone}>{describeRenewal(renewal)}</Badge>;
}
