import { COMPANY_NAME } from '../../../../../common/billing';
import type { Day } from '../../../../../common/calendar';
import { describeRhythm } from '../../../../../common/recurrence';
import type { RecurringBill } from '../../../api/generated/types';
import { Badge } from '../../../ui/Badge';

export const describeMonthly = (first_date: Day) =>
  describeRhythm({ every: 1, unit: 'month', first_date });

export const ownerOf = ({ property }: RecurringBill) => property?.property_name ?? COMPANY_NAME;

export const PAUSE_EFFECT =
  'No bill is raised until you resume it, and the dates in between are never billed.';

export const RESUME_EFFECT =
  'Bills start again on its next date, which may be today. The dates that have passed are not billed.';

export const END_EFFECT =
  'No further bill is raised. Those that it has raised stay, and it can be resumed.';

export function ScheduleBadge({ schedule }: { schedule: RecurringBill }) {
  if (schedule.status === 'paused') return <Badge tone="yellow">Paused</Badge>;
  if (schedule.stopped_because) return <Badge tone="red">Stopped</Badge>;
  return schedule.next_date ? <Badge tone="green">Active</Badge> : <Badge tone="grey">Ended</Badge>;
}
