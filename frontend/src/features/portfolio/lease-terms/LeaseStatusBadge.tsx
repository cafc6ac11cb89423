import { termName } from '../../../../../common/terms';
import { Badge, type Tone } from '../../../ui/Badge';

const TONES: Record<string, Tone> = {
  active: 'green',
  upcoming: 'brand',
  awaiting_terms: 'orange',
};

/** The status of a property lease or of a tenancy. */
export function LeaseStatusBadge({ status }: { status: string }) {
  return <Badge tone={TONES[status] ?? 'grey'}>{termName(status)}</Badge>;
}
