import { Alert, Button, DialogActions, TextField, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { dayInSingapore, formatDay, isDay } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import { monthOf } from '../../../../../common/months';
import { postJson } from '../../../api/data-provider';
import type { LateFeeItem, LateFeeRun } from '../../../api/generated/types';
import { usePreview } from '../../../api/previews';
import { messageOf } from '../../../api/request';
import { useSendOnce } from '../../../api/send-once';
import { ClosedMonthNote } from '../../../records/closed-months';
import { useReportSuccess } from '../../../records/commands/writes';
import { CardNote } from '../../../ui/cards/DetailCard';
import { CloseDialogContext, useCloseDialog } from '../../../ui/dialogs/DialogHost';
import { TaskDialog } from '../../../ui/dialogs/TaskDialog';
import { formatCount } from '../../../ui/format';
import { RunTables } from './RunTables';
import { WaiveDialog } from './WaiveDialog';

/** A day's preview and its run. */
function useLateFeeRun(date: string) {
  const send = useSendOnce((body, key) => postJson<LateFeeRun>('late-fee-runs', body, key));
  const reportSuccess = useReportSuccess();
  const run = useMutation({
    mutationFn: () => send({ date }, date),
    onSuccess: (result) =>
      reportSuccess(`${formatCount(result.count, 'late fee')} charged`, result),
  });
  const isPreviewed = isDay(date) && !run.isSuccess;
  const preview = usePreview<LateFeeRun>(
    'late-fee-runs',
    isPreviewed ? { date, dry_run: true } : null,
  );
  return { run, preview };
}

function dateHint(date: string) {
  if (!isDay(date)) return 'Enter a date';
  if (date > dayInSingapore()) return 'A day after today can only be previewed';
  return 'The fees are dated and due on this day';
}

function Plan({ plan, onWaive }: { plan: LateFeeRun; onWaive: (item: LateFeeItem) => void }) {
  return (
    <>
      <Typography>The fee is {plan.rule}.</Typography>
      {plan.count === 0 ? (
        <Alert severity="info">There is no late fee to charge on {formatDay(plan.date)}.</Alert>
      ) : (
        <ClosedMonthNote month={monthOf(plan.date)} />
      )}
      <RunTables run={plan} onWaive={onWaive} />
    </>
  );
}

export default function ChargeLateFeesDialog() {
  const closeDialog = useCloseDialog();
  const [date, setDate] = useState(() => dayInSingapore());
  const [waiving, setWaiving] = useState<LateFeeItem>();
  const { run, preview } = useLateFeeRun(date);
  const plan = preview.data;
  const error = run.error ?? preview.error;
  const close = run.isPending ? undefined : closeDialog;
  const count = plan?.count ?? 0;
  const isReady = count > 0 && !preview.isStale && date <= dayInSingapore();
  const chargeLabel = count > 0 ? `Charge ${formatCount(count, 'Fee')}` : 'Charge Fees';

  const body = run.data ? (
    <>
      <Typography role="status">
        Charged {formatCount(run.data.count, 'late fee')}, {formatDollars(run.data.total)} in all.
      </Typography>
      <RunTables run={run.data} />
    </>
  ) : (
    <>
      <TextField
        type="date"
        label="Date"
        value={date}
        disabled={run.isPending}
        error={!isDay(date)}
        helperText={dateHint(date)}
        onChange={(event) => setDate(event.target.value)}
        sx={{ maxWidth: { sm: 280 } }}
      />
      {error ? <Alert severity="error">{messageOf(error)}</Alert> : null}
      {plan && <Plan plan={plan} onWaive={setWaiving} />}
      {!plan && preview.isStale && <CardNote>Working out whose rent is late...</CardNote>}
    </>
  );

  return (
    <>
      <TaskDialog title="Charge Late Fees" body={body} onClose={close}>
        <DialogActions>
          <Button variant="outlined" color="inherit" disabled={run.isPending} onClick={close}>
            {run.data ? 'Done' : 'Cancel'}
          </Button>
          {!run.data && (
            <Button
              variant="contained"
              disabled={run.isPending || !isReady}
              onClick={() => run.mutate()}
            >
              {run.isPending ? 'Charging...' : chargeLabel}
            </Button>
          )}
        </DialogActions>
      </TaskDialog>
      {waiving && (
        <CloseDialogContext value={() => setWaiving(undefined)}>
          <WaiveDialog
            rentInvoice={{ id: waiving.rent_invoice_id, display_id: waiving.rent_invoice_number }}
            isCharged={false}
          />
        </CloseDialogContext>
      )}
    </>
  );
}
