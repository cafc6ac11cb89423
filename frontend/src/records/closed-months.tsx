import { Alert } from '@mui/material';
import { formatMonth, shiftMonth, type Month } from '../../../common/months';
import type { ClosedThrough } from '../api/generated/types';
import { useJson } from '../api/reads';
import { Badge } from '../ui/Badge';

/** The last closed month. Null if there is none, and undefined until that is known. */
export function useClosedThrough(): Month | null | undefined {
  return useJson<ClosedThrough>('months/closed-through').data?.closed_through;
}

/** For a closed month, the name of the month in which a change to it counts. */
function useCountsIn(month: Month | undefined): string | undefined {
  const closed = useClosedThrough();
  return closed && month && month <= closed ? formatMonth(shiftMonth(closed, 1)) : undefined;
}

interface MonthProps {
  month: Month;
}

/** Marks the figures of a closed month, and shows nothing for an open one. */
export function ClosedBadge({ month }: MonthProps) {
  return useCountsIn(month) && <Badge tone="green">Closed</Badge>;
}

/** What to tell a user, before they save, about a change to a month that is closed. */
export function useClosedMonthNote(month: Month | undefined): string | undefined {
  const countsIn = useCountsIn(month);
  return month && countsIn && `${formatMonth(month)} is closed, so this counts in ${countsIn}`;
}

export function ClosedMonthNote({ month }: MonthProps) {
  const note = useClosedMonthNote(month);
  if (!note) return null;

  return (
    <Alert severity="info" role="note">
      {note}.
    </Alert>
  );
}
