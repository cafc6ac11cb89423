import {
  Alert,
  Box,
  Button,
  DialogActions,
  LinearProgress,
  TextField,
  Typography,
} from '@mui/material';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useGetList } from 'react-admin';
import { formatMonth } from '../../../../../common/months';
import { postJson } from '../../../api/data-provider';
import type { RentRun, RunPreview } from '../../../api/generated/types';
import { messageOf } from '../../../api/request';
import { useSendOnce } from '../../../api/send-once';
import { useReportSuccess } from '../../../records/commands/writes';
import { monthChoices, thisMonth } from '../../../records/list/months';
import { CardNote } from '../../../ui/cards/DetailCard';
import { ChoiceOptions } from '../../../ui/ChoiceSelect';
import { useCloseDialog } from '../../../ui/dialogs/DialogHost';
import { TaskDialog } from '../../../ui/dialogs/TaskDialog';
import { formatNumber } from '../../../ui/format';
import { LinkButton } from '../../../ui/links';
import { pathTo } from '../../../ui/paths';
import { PlannedRun } from './PlannedRun';
import { LateNotice, RunTotals, SkippedNotice, type RunAmounts } from './run-summary';

/** A month's preview and its run. The preview is not refetched during or after the run. */
function useRentRun(month: string) {
  const send = useSendOnce((body, key) => postJson<RentRun>('rent-runs', body, key));
  const reportSuccess = useReportSuccess();
  const run = useMutation({
    mutationFn: () => send({ month }, month),
    // The response's warnings are not toasted, because the dialog already shows them.
    onSuccess: () => reportSuccess(`Rent billed through ${formatMonth(month)}`),
  });
  const preview = useQuery({
    queryKey: ['rent-run-preview', month],
    queryFn: () => postJson<RunPreview>('rent-runs', { month, dry_run: true }),
    enabled: run.isIdle || run.isError,
    gcTime: 0,
  });
  return { run, preview };
}

function MonthSelect({ month, onChange }: { month: string; onChange: (to: string) => void }) {
  return (
    <TextField
      select
      label="Month"
      value={month}
      onChange={(event) => onChange(event.target.value)}
      slotProps={{ select: { native: true } }}
      sx={{ maxWidth: { sm: 240 } }}
    >
      <ChoiceOptions choices={monthChoices()} />
    </TextField>
  );
}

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
