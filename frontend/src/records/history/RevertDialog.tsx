import { Alert, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { postJson } from '../../api/data-provider';
import type { HistoryEntry } from '../../api/generated/types';
import { messageOf } from '../../api/request';
import { useSendOnce } from '../../api/send-once';
import { ConfirmDialog } from '../../ui/dialogs/ConfirmDialog';
import { useCloseDialog } from '../../ui/dialogs/DialogHost';
import { CommandPreviewPanel, useCommandPreview } from '../commands/CommandPreviewPanel';
import { useReportSuccess } from '../commands/writes';
import { findPage, apiPathOf } from '../registry/registry';
import { Changes } from './Changes';

interface RevertDialogProps {
  entry: HistoryEntry;
  formatDate?: (day: string) => string;
}

export function RevertDialog({ entry, formatDate }: RevertDialogProps) {
  const closeDialog = useCloseDialog();
  const { id, record, changes } = entry;
  const reportSuccess = useReportSuccess();

  const path = `${apiPathOf(record)}/history/${id}/revert`;
  const send = useSendOnce((body, key) => postJson<object>(path, body, key));
  const preview = useCommandPreview(path, findPage(record.resource)?.editsMoveMoney ? {} : null);
  const revert = useMutation({
    mutationFn: () => send({}),
    onSuccess: (reverted) => {
      closeDialog();
      reportSuccess('Edit reverted successfully', reverted);
    },
  });
  const reversed = changes.map((change) => ({
    ...change,
    before: change.after,
    after: change.before,
  }));

  return (
    <ConfirmDialog
      title="Revert This Edit?"
      color="primary"
      confirmLabel={revert.isPending ? 'Reverting...' : 'Revert'}
      disabled={revert.isPending || preview.isStale}
      onConfirm={() => revert.mutate()}
      onCancel={closeDialog}
    >
      <Typography>
        This brings the earlier values back, as a new edit. The history keeps both.
      </Typography>
      <Typography component="div" variant="body2">
        <Changes changes={reversed} formatDate={formatDate} />
      </Typography>
      {!revert.error && <CommandPreviewPanel preview={preview} />}
      {revert.error && <Alert severity="error">{messageOf(revert.error)}</Alert>}
    </ConfirmDialog>
  );
}
