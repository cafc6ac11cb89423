import { Alert, Button, DialogActions, Typography } from '@mui/material';
import { useState } from 'react';
import { Link } from 'react-router';
import { formatMonth } from '../../../common/months';
import { messageOf } from '../api/request';
import { thisMonth } from '../money/months';
import { pathTo } from '../paths';
import { CardNote } from '../shared/detail/DetailCard';
import { TaskDialog } from '../shared/TaskDialog';
import { MonthSelect } from './MonthSelect';
import { PassedOverNotice } from './PassedOverNotice';
import { PlannedRun } from './PlannedRun';
import { useRentRun } from './rent-run';
import { RunProgress } from './RunProgress';
import { RunTotals } from './RunTotals';

export default function RunRentDialog(props: { month?: string; onClose: () => void }) {
  const [month, setMonth] = useState(props.month ?? thisMonth);
  const { run, preview } = useRentRun(month);
  const plan = preview.data;
  const error = run.error ?? preview.error;
  const close = run.isPending ? undefined : props.onClose;

  function body() {
    if (run.data) {
      return (
        <>
          <Typography role="status">
            {run.data.run_number} has finished. Rent is billed through {formatMonth(month)}.
          </Typography>
          <PassedOverNotice contracts={run.data.passed_over} />
          <RunTotals run={run.data} />
        </>
      );
    }
    if (run.isPending && plan) return <RunProgress month={month} planned={plan} />;
    return (
      <>
        <MonthSelect month={month} onChange={setMonth} />
        {error && <Alert severity="error">{messageOf(error)}</Alert>}
        {plan && <PlannedRun preview={plan} />}
        {preview.isPending && <CardNote>Working out what is due...</CardNote>}
      </>
    );
  }

  return (
    <TaskDialog title="Run Rent" body={body()} onClose={close}>
      <DialogActions>
        <Button variant="outlined" color="inherit" disabled={run.isPending} onClick={close}>
          {run.data ? 'Done' : 'Cancel'}
        </Button>
        {run.data ? (
          <Button
            autoFocus
            variant="contained"
            component={Link}
            to={pathTo('rent-runs', run.data.id)}
            onClick={close}
          >
            View Run
          </Button>
        ) : (
          <Button
            variant="contained"
            disabled={
              run.isPending || !plan || plan.count + plan.bill_count + plan.set_off_total === 0
            }
            onClick={() => run.mutate()}
          >
            {run.isPending ? 'Issuing...' : 'Issue Invoices and Bills'}
          </Button>
        )}
      </DialogActions>
    </TaskDialog>
  );
}
