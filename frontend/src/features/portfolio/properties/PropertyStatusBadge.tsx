import { capitalise } from '../../../../../common/terms';
import { Badge, type Tone } from '../../../ui/Badge';

const TONES: Record<string, Tone> = { active: 'green', renovation: 'orange', inactive: 'red' };

export function PropertyStatusBadge({ status }: { status: string }) {
  return <Badge tone={TONES[status] ?? 'outlined'}>{capitalise(status)}</Badge>;
}
