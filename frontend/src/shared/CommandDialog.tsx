import { Alert, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { postJson } from '../api/data-provider';
import { messageOf } from '../api/request';
import { useWriteSucceeded } from '../api/writes';
import { ConfirmDialog } from './ConfirmDialog';
import { CommandPreviewPanel, useCommandPreview } from './form/CommandPreviewPanel';

interface CommandDialogProps<Result> {
  /** The route of a command that has no fields. */
  path: string;
  /** The version that the user saw, if a later one must not be acted on. */
  version?: number;
  title: string;
  confirmLabel: string;
  color?: 'primary' | 'error';
  successMessage: string;
  /** Also shows what the command would say and move. Its route needs a `/preview` beside it. */
  showsEffects?: boolean;
  onDone?: (result: Result) => void;
  onClose: () => void;
  /** What the command will do. */
  children: ReactNode;
}

/** Asks before sending a command, and stays open with the reason if it is refused. */
export function CommandDialog<Result extends object>(props: CommandDialogProps<Result>) {
  const { path, version, successMessage, showsEffects, onDone, onClose, children, ...looks } =
    props;
  const succeeded = useWriteSucceeded();
  const effects = useCommandPreview(path, showsEffects ? {} : null);
  const command = useMutation({
    mutationFn: () => postJson<Result>(path, { version }),
    onSuccess: (result) => {
      onClose();
      onDone?.(result);
      succeeded(successMessage, result);
    },
  });

  return (
    <ConfirmDialog
      {...looks}
      disabled={command.isPending || effects.isStale}
      onConfirm={() => command.mutate()}
      onCancel={onClose}
    >
      <Typography>{children}</Typography>
      {!command.error && <CommandPreviewPanel preview={effects} />}
      {command.error && <Alert severity="error">{messageOf(command.error)}</Alert>}
    </ConfirmDialog>
  );
}
