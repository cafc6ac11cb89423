import {
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  Skeleton,
  Typography,
} from '@mui/material';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useLocation } from 'react-router';
import { capitalise } from '../../../../common/terms';
import type { Values } from '../../api/own-changes';
import { isTemporary } from '../../api/request';
import { newKey } from '../../api/send-once';
import { useCloseDialog, useOpenDialog } from '../../ui/dialogs/DialogHost';
import type { Selection } from '../../ui/table/selection';
import { toast } from '../../ui/toasts/toast';
import { useReportSuccess } from '../commands/writes';
import { FormDialog } from '../form/FormDialog';
import type { BulkAction } from './bulk-actions';
import { byNote, inputErrorOf, planRun, type RunResult, sendEach } from './bulk-run';
import { RowNotes } from './RowNotes';

interface BulkDialogProps<Row> {
  action: BulkAction<Row>;
  selection: Selection<Row>;
  /** Words a number of rows: '3 rooms'. */
  count: (rows: number) => string;
}

interface Run<Row> extends RunResult<Row> {
  runKey: string;
  values: Values;
  leftOut: number;
}

function summarise<Row>({ action, count }: BulkDialogProps<Row>, run: Run<Row>): string {
  const { changed, failed, leftOut } = run;
  const others = [
    failed.length > 0 && `${failed.length} failed`,
    leftOut > 0 && `${leftOut} left out`,
  ];
  return [`${count(changed.length)} ${action.done}`, ...others.filter(Boolean)].join(', ');
}

/** Ends a run with a toast or, if a row failed or got a warning, with a dialog that names it. */
function useFinish<Row extends { id: string }>(props: BulkDialogProps<Row>) {
  const openDialog = useOpenDialog();
  const reportSuccess = useReportSuccess();
  const queryClient = useQueryClient();
  const { pathname } = useLocation();

  return (run: Run<Row>) => {
    const { select, nameOf } = props.selection;
    const summary = summarise(props, run);
    const noted = [...run.failed, ...run.changed].filter(({ note }) => note);
    select(run.failed.map(({ row }) => row));
    if (noted.length === 0) return reportSuccess(summary);

    void queryClient.invalidateQueries();
    if (location.pathname === pathname) return openDialog(<ResultDialog {...props} run={run} />);
    // The user went to another page meanwhile, where this page's dialog cannot open.
    toast.warning(
      summary,
      byNote(noted, nameOf)
        .map(({ names, note }) => `${names}: ${note}`)
        .join('; '),
    );
  };
}

function ResultDialog<Row extends { id: string }>(props: BulkDialogProps<Row> & { run: Run<Row> }) {
  const { action, selection, run } = props;
  const closeDialog = useCloseDialog();
  const finish = useFinish(props);
  const retry = useMutation({
    mutationFn: () => sendEach(action, { ...run, rows: run.failed.map(({ row }) => row) }),
    onSuccess({ changed, failed }) {
      closeDialog();
      finish({ ...run, changed: [...run.changed, ...changed], failed });
    },
  });
  const close = retry.isPending ? undefined : closeDialog;
  const warned = run.changed.filter(({ note }) => note);

  return (
    <Dialog open role="alertdialog" maxWidth="xs" fullWidth onClose={close}>
      <DialogTitle sx={{ pt: 2.5, pb: 1 }}>{summarise(props, run)}</DialogTitle>
      <DialogContent sx={{ display: 'grid', gap: 2, pb: 1 }}>
        <RowNotes title="Failed" tone="error" notes={run.failed} nameOf={selection.nameOf} />
        <RowNotes
          title={`${capitalise(action.done)}, but please check`}
          tone="warning"
          notes={warned}
          isGrouped
          nameOf={selection.nameOf}
        />
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" color="inherit" autoFocus onClick={close}>
          Close
        </Button>
        {run.failed.some(({ error }) => isTemporary(error)) && (
          <Button variant="contained" disabled={retry.isPending} onClick={() => retry.mutate()}>
            Try Again
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}

/** Shows what an action will do to the ticked rows, asks for its inputs, and runs it. */
export default function BulkDialog<Row extends { id: string }>(props: BulkDialogProps<Row>) {
  const { action, selection, count } = props;
  const [runKey] = useState(newKey);
  const [sent, setSent] = useState<number>();
  const finish = useFinish(props);
  const { data: plan } = useQuery({
    queryKey: ['bulk plan', runKey],
    queryFn: () => planRun(action, selection.rows),
    // The run's own changes would otherwise redraw the plan while it is carried out.
    staleTime: 'static',
    gcTime: 0,
  });
  const rows = plan?.included.map(({ row }) => row) ?? [];
  const counted = count((plan ? rows : selection.rows).length);

  async function save(values: Values): Promise<Run<Row>> {
    const result = await sendEach(action, { rows, values, runKey }, setSent);
    const inputError = inputErrorOf(result, values);
    if (inputError) throw inputError;
    return { ...result, runKey, values, leftOut: selection.rows.length - rows.length };
  }

  return (
    <FormDialog
      narrow
      title={action.title?.(counted) ?? `${action.label} ${counted}?`}
      submitLabel={action.label}
      submitColor={action.isDestructive ? 'error' : undefined}
      pendingLabel={`${(sent ?? 0) + 1} of ${rows.length}...`}
      submitDisabled={rows.length === 0}
      failureMessage="Nothing was changed."
      initialValues={{}}
      save={save}
      onSaved={finish}
    >
      {rows.length > 0 && action.describe && <Typography>{action.describe(rows)}</Typography>}
      {action.inputs}
      {plan ? (
        <>
          <RowNotes
            title={`Will be ${action.done}`}
            notes={plan.included}
            nameOf={selection.nameOf}
          />
          <RowNotes
            title="Left out"
            tone="warning"
            notes={plan.leftOut}
            nameOf={selection.nameOf}
          />
        </>
      ) : (
        <Skeleton variant="rounded" height={80} />
      )}
    </FormDialog>
  );
}
