import { Box } from '@mui/material';
import { type Day, dayInSingapore, formatDay } from '../../../../../common/calendar';
import { Badge } from '../../../ui/Badge';
import { EMPTY } from '../../../ui/format';

export const isOverdue = (due: Day | null) => due !== null && due < dayInSingapore();

/** When unpaid stamp duty is due. */
export function DutyDeadline({ due }: { due: Day | null }) {
  if (!due) return EMPTY;

  return (
    <Box
      component="span"
      sx={{ display: 'inline-flex', flexWrap: 'wrap', alignItems: 'baseline', columnGap: 1 }}
    >
      {formatDay(due)} {isOverdue(due) && <Badge tone="red">Overdue</Badge>}
    </Box>
  );
}
