import { Alert, Button, type ButtonProps, LinearProgress, Typography } from '@mui/material';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { postJson } from '../../api/data-provider';
import type { ImportRun, UndoPreview } from '../../api/generated/types';
import { useJson } from '../../api/reads';
import { messageOf } from '../../api/request';
import { ConfirmDialog } from '../../ui/dialogs/ConfirmDialog';
import { useCloseDialog, useOpenDialog } from '../../ui/dialogs/DialogHost';
import { formatCount, formatList } from '../../ui/format';
import { toast } from '../../ui/toasts/toast';

interface UndoProps {
  run: ImportRun;
  onUndone?: () => void;
}

function UndoDialog({ run, onUndone }: UndoProps) {
  const closeDialog = useCloseDialog();
  const queryClient = useQueryClient();
  const { data: preview, error } = useJson<UndoPreview>(`import-runs/${run.id}/undo-preview`);
  const undo = useMutation({
    mutationFn: () => postJson(`import-runs/${run.id}/undo`),
    onSuccess() {
      toast.success('The import is undone');
      onUndone?.();
      closeDialog();
    },
    onSettled: () => void queryClient.invalidateQueries(),
  });
  const { obstacles = [], edited = 0 } = preview ?? {};
  const failure = undo.error ?? error;

  return (
    <ConfirmDialog
      title="Undo this import?"
      confirmLabel={undo.isPending ? 'Undoing...' : 'Undo Import'}
      disabled={!preview || obstacles.length > 0 || undo.isPending}
      onConfirm={() => undo.mutate()}
      onCancel={closeDialog}
    >
      {obstacles.length > 0 ? (
        <Alert severity="error">
          It can no longer be undone, since this depends on it: {obstacles.join('; ')}.
        </Alert>
      ) : (
        <>
          <Typography>
            This deletes {formatList(run.records)}, with any deposits and opening balances that came
            in with them. You can then import the file again.
          </Typography>
          {edited > 0 && (
            <Alert severity="warning">
              {formatCount(edited, 'record has', 'records have')} been edited since. Those edits go
              too.
            </Alert>
          )}
          {failure && <Alert severity="error">{messageOf(failure)}</Alert>}
        </>
      )}
      {undo.isPending && <LinearProgress aria-label="Undoing" />}
    </ConfirmDialog>
  );
}

export function UndoImportButton({ run, onUndone, ...props }: UndoProps & ButtonProps) {
  const openDialog = useOpenDialog();

  return (
    <Button
      variant="outlined"
      color="inherit"
      onClick={() => openDialog(<UndoDialog run={run} onUndone={onUndone} />)}
      {...props}
    >
      Undo Import
    </Button>
  );
}
