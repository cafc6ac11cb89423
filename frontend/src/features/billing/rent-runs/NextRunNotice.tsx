import { Alert } from '@mui/material';
import { formatDay } from '../../../../../common/calendar';
import { formatMonth } from '../../../../../common/months';
import type { NextRentRun } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';

/** Shows nothing while automatic runs are off. */
export function NextRunNotice({ spaced }: { spaced?: boolean }) {
  const { date, month } = useJson<NextRentRun>('next-rent-run').data ?? {};
  if (!date || !month) return null;

  return (
    <Alert severity="info" role="note" sx={{ mb: spaced ? 2 : 0 }}>
      The next automatic run is on {formatDay(date)}, for {formatMonth(month)}.
    </Alert>
  );
}
