import { termName } from '../../../../../common/terms';
import { Badge, type Tone } from '../../../ui/Badge';

const TONES: Record<string, Tone> = {
  draft: 'outlined',
  planned: 'outlined',
  approved: 'brand',
  in_progress: 'brand',
  partly_received: 'yellow',
  received: 'green',
  completed: 'green',
  closed: 'slate',
};

/** The status of an order, a delivery or a renovation. */
export function ProgressBadge({ status }: { status: string }) {
  return <Badge tone={TONES[status] ?? 'grey'}>{termName(status)}</Badge>;
}
