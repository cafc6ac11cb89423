import { Box } from '@mui/material';
import { type Day, dayInSingapore } from '../../../../../common/calendar';
import { isOpen, type Priority } from '../../../../../common/operations';
import { termName } from '../../../../../common/terms';
import { Badge, type Tone } from '../../../ui/Badge';
import type { Maybe } from '../../../ui/format';
import { formatDue, formatWhen } from './when';

const STATUS_TONES: Partial<Record<string, Tone>> = {
  open: 'grey',
  in_progress: 'brand',
  waiting: 'yellow',
  resolved: 'green',
  done: 'green',
  completed: 'green',
};

const PRIORITY_TONES: Record<Priority, Tone> = {
  urgent: 'red',
  high: 'orange',
  normal: 'outlined',
  low: 'outlined',
};

/** The status of a ticket, a work order or a task. */
export function StatusBadge({ status }: { status: string }) {
  return <Badge tone={STATUS_TONES[status] ?? 'outlined'}>{termName(status)}</Badge>;
}

export function PriorityBadge({ priority }: { priority: Priority }) {
  return <Badge tone={PRIORITY_TONES[priority]}>{termName(priority)}</Badge>;
}

interface DueBadgeProps {
  day: Maybe<Day>;
  time?: Maybe<string>;
  /** Work that is over is never overdue. */
  status?: string;
}

/** A badge for work that is overdue or due today, and plain text for any other. */
export function DueBadge({ day, time, status = 'open' }: DueBadgeProps) {
  if (!day) return null;
  const today = dayInSingapore();
  const text = isOpen(status) ? formatDue(day, time, today) : formatWhen(day, time);
  if (isOpen(status) && day <= today) {
    return <Badge tone={day < today ? 'red' : 'orange'}>{text}</Badge>;
  }
  return (
    <Box component="span" sx={{ whiteSpace: 'nowrap' }}>
      {text}
    </Box>
  );
}
