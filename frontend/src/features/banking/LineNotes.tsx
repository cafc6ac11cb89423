import { Alert, type AlertProps } from '@mui/material';
import { closedMonthWarning } from '../../../../common/closing';
import { monthOf } from '../../../../common/months';
import type { BankLine } from '../../api/generated/types';
import { useClosedThrough } from '../../records/closed-months';
import { IGNORED_NOTE, isDecidable } from './line';

/** What to know before deciding these lines, since a key or a bulk action asks nothing. */
export function LineNotes({ lines, sx }: { lines: BankLine[] } & Pick<AlertProps, 'sx'>) {
  const closed = useClosedThrough();
  const isLate = (line: BankLine) => closed && isDecidable(line) && monthOf(line.date) <= closed;

  return (
    <>
      {lines.some(({ status }) => status === 'ignored') && (
        <Alert severity="warning" role="note" sx={sx}>
          {IGNORED_NOTE}
        </Alert>
      )}
      {closed && lines.some(isLate) && (
        <Alert severity="info" role="note" sx={sx}>
          {closedMonthWarning(closed)}.
        </Alert>
      )}
    </>
  );
}
