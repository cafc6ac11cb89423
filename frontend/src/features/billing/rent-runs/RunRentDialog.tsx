import { Alert, Box, Button, DialogActions, LinearProgress, Typography } from '@mui/material';
import { useState } from 'react';
import { useGetList } from 'react-admin';
import { formatMonth } from '../../../../../common/months';
import type { RentRun } from '../../../api/generated/types';
import { messageOf } from '../../../api/request';
import { monthChoices, thisMonth } from '../../../records/list/months';
import { CardNote } from '../../../ui/cards/DetailCard';
import { useCloseDialog } from '../../../ui/dialogs/DialogHost';
import { TaskDialog } from '../../../ui/dialogs/TaskDialog';
import { formatNumber } from '../../../ui/format';
import { LinkButton } from '../../../ui/links';
import { pathTo } from '../../../ui/paths';
import { SendButton } from '../../messaging/SendButton';
import { MonthSelect } from './MonthSelect';
import { PlannedRun } from './PlannedRun';
import { LateNotice, RunTotals, SkippedNotice, type RunAmounts } from './run-summary';
import { useRentRun } from './use-rent-run';

const POLL_MS = 1000;

const sizeOf = (run: RunAmounts) => run.count + run.bill_count;

/** A run answers only when it is done, so its progress is read from the list of runs. */
function RunProgress({ month, planned }: { month: string; planned: RunAmounts }) {
  const { data: [newest] = [] } = useGetList<RentRun>(
    'rent-runs',
    {
      filter: { month },
      sort: { field: 'run_number', order: 'DESC' },
      pagination: { page: 1, perPage: 1 },
    },
    { refetchInterval: POLL_MS, gcTime: 0 },
  );
  const all = sizeOf(planned);
  const done = newest && !newest.finished ? Math.min(sizeOf(newest), all) : 0;

  return (
    <Box sx={{ display: 'grid', gap: 1.5, py: 2 }}>
      <Typography role="status" sx={{ fontWeight: 550 }}>
        {done > 0 ? `Issued ${formatNumber(done)} of ${formatNumber(all)}...` : 'Issuing...'}
      </Typography>
      <LinearProgress
        aria-label="Rent run"
        variant={done > 0 ? 'determinate' : 'indeterminate'}
        value={(100 * done) / all}
        sx={{ height: 6, borderRadius: 3 }}
      />
      <CardNote>If it is cut off, run it again. Nothing is billed twice.</CardNote>
    </Box>
  );
}

export default function RunRentDialog(props: { month?: string }) {
  const closeDialog = useCloseDialog();
  const [month, setMonth] = useState(props.month ?? thisMonth);
  const { run, preview } = useRentRun(month);
  const plan = preview.data;
  const error = run.error ?? preview.error;
  const close = run.isPending ? undefined : closeDialog;

  function body() {
    if (run.data) {
      return (
        <>
          <Typography role="status">
            {run.data.run_number} has finished. Rent is billed through {formatMonth(month)}.
          </Typography>
          <SkippedNotice contracts={run.data.passed_over} />
          <RunTotals run={run.data} />
          <LateNotice count={run.data.late_count} />
        </>
      );
    }
    if (run.isPending && plan) return <RunProgress month={month} planned={plan} />;
    return (
      <>
        <MonthSelect month={month} choices={monthChoices()} onChange={setMonth} />
        {error && <Alert severity="error">{messageOf(error)}</Alert>}
        {plan && <PlannedRun preview={plan} />}
        {preview.isPending && <CardNote>Working out what is due...</CardNote>}
      </>
    );
  }

  return (
    <TaskDialog title="Run Rent" body={body()} onClose={close}>
      <DialogActions disableSpacing sx={{ flexWrap: 'wrap', gap: 1 }}>
        <Button variant="outlined" color="inherit" disabled={run.isPending} onClick={close}>
          {run.data ? 'Done' : 'Cancel'}
        </Button>
        {run.data && run.data.count > 0 && (
          <SendButton kind="invoice" run_id={run.data.id}>
            Send Invoices
          </SendButton>
        )}
        {run.data ? (
          <LinkButton
            autoFocus
            variant="contained"
            to={pathTo('rent-runs', run.data.id)}
            onClick={close}
          >
            View Run
          </LinkButton>
        ) : (
          <Button
            variant="contained"
            disabled={
              run.isPending ||
              !plan ||
              plan.count + plan.bill_count + plan.set_off_total + plan.landlord_share_total === 0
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
