import { Alert, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { postJson } from '../../api/data-provider';
import { messageOf } from '../../api/request';
import { ConfirmDialog } from '../../ui/dialogs/ConfirmDialog';
import { useCloseDialog } from '../../ui/dialogs/DialogHost';
import { useReportSuccess } from './writes';

interface CommandDialogProps<Result> {
  /** The route of a command that has no fields to fill in. */
  path: string;
  values?: object;
  /** The version that the user saw. The server refuses the command if it is stale. */
  version?: number;
  title: string;
  confirmLabel: string;
  color?: 'primary' | 'error';
  successMessage: string;
  onDone?: (result: Result) => void;
  /** What the command will do. */
  children: ReactNode;
}

/** Asks before sending a command, and stays open with the reason if it is refused. */
export function CommandDialog<Result extends object>(props: CommandDialogProps<Result>) {
  const { path, values, version, successMessage, onDone, children, ...dialog } = props;
  const closeDialog = useCloseDialog();
  const reportSuccess = useReportSuccess();

  const command = useMutation({
    mutationFn: () => postJson<Result>(path, { ...values, version }),
    onSuccess: (result) => {
      closeDialog();
      onDone?.(result);
      reportSuccess(successMessage, result);
    },
  });

  return (
    <ConfirmDialog
      {...dialog}
      disabled={command.isPending}
      onConfirm={() => command.mutate()}
      onCancel={closeDialog}
    >
      <Typography>{children}</Typography>

      {command.error && <Alert severity="error">{messageOf(command.error)}</Alert>}
    </ConfirmDialog>
  );
}
