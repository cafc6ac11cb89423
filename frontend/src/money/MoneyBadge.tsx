import { termName } from '../../../common/terms';
import { Badge, type Tone } from '../shared/Badge';

const TONES: Record<string, Tone> = {
  open: 'brand',
  overdue: 'red',
  paid: 'green',
  overpaid: 'orange',
  posted: 'green',
  matched: 'green',
  suggested: 'brand',
  unmatched: 'yellow',
  pending: 'yellow',
  approved: 'brand',
  credited: 'slate',
  written_off: 'orange',
  returned: 'orange',
};

/** The status of an invoice, a bill, a commission or any other posting. */
export function MoneyBadge({ status }: { status: string }) {
  return <Badge tone={TONES[status] ?? 'grey'}>{termName(status)}</Badge>;
}
