import { Alert, Button } from '@mui/material';
import { useGetList } from 'react-admin';
import { Link } from 'react-router';
import { formatDollars } from '../../../common/money';
import type { Bill } from '../api/records';
import { pathTo } from '../paths';
import { ALL_ROWS } from '../shared/list/all-rows';
import { outstandingOn, OVERPAID } from './bill-text';

/** An overpaid bill is not due, so nothing else on the page would lead to it. */
export function OverpaidNotice() {
  const { data = [], total } = useGetList<Bill>('bills', {
    filter: OVERPAID,
    pagination: ALL_ROWS,
  });
  if (data.length === 0) return null;

  const list = `${pathTo('bills')}?filter=${encodeURIComponent(JSON.stringify(OVERPAID))}`;
  return (
    <Alert
      severity="warning"
      role="note"
      sx={{ mb: 2 }}
      action={
        <Button component={Link} to={list} color="inherit" size="small">
          Show Bills
        </Button>
      }
    >
      Landlords have been overpaid by {data.length === total ? '' : 'over '}
      {formatDollars(-outstandingOn(data))}.
    </Alert>
  );
}
