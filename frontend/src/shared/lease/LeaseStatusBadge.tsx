import { capitalise } from '../../../../common/terms';
import { Badge, type Tone } from '../Badge';

const TONES: Record<string, Tone> = {
  active: 'green',
  upcoming: 'brand',
  awaiting_terms: 'orange',
};

export const leaseStatusName = (status: string) => status.split('_').map(capitalise).join(' ');

/** The status of a property lease or of a tenancy. */
export function LeaseStatusBadge({ status }: { status: string }) {
  return <Badge tone={TONES[status] ?? 'grey'}>{leaseStatusName(status)}</Badge>;
}
