import { Alert, AlertTitle, Box } from '@mui/material';
import { useGetList } from 'react-admin';
import { formatDay } from '../../../common/calendar';
import { formatDollars } from '../../../common/money';
import type { BankLine } from '../api/records';
import { messageOf } from '../api/request';
import { ALL_ROWS } from '../shared/list/all-rows';
import { RecordLink } from '../shared/RecordLink';

/** Warns of money that is in the bank, and that may be this account's but is not on it yet. */
export function WaitingLines({ tenancyId }: { tenancyId: string }) {
  const { data: lines = [], error } = useGetList<BankLine>('bank-lines', {
    filter: { suggested_for: tenancyId },
    sort: { field: 'date', order: 'DESC' },
    pagination: ALL_ROWS,
  });

  if (error) {
    return <Alert severity="error">The bank lines could not be checked. {messageOf(error)}</Alert>;
  }
  if (lines.length === 0) return null;

  return (
    <Alert severity="warning">
      <AlertTitle>This tenant may have paid already</AlertTitle>
      Before you send this, check what is waiting in Reconciliation:
      <Box component="ul" sx={{ m: 0, mt: 0.5, pl: 2.5, overflowWrap: 'anywhere' }}>
        {lines.map(({ id, unmatched, date, description }) => (
          <li key={id}>
            <RecordLink page="bank-lines" id={id}>
              {formatDollars(unmatched)} on {formatDay(date)}
            </RecordLink>
            , {description}
          </li>
        ))}
      </Box>
    </Alert>
  );
}
