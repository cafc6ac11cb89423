import { Alert, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { postJson } from '../../api/data-provider';
import type { HistoryEntry } from '../../api/records';
import { messageOf } from '../../api/request';
import { useIdempotencyKey, useWriteSucceeded } from '../../api/writes';
import { ConfirmDialog } from '../ConfirmDialog';
import { Changes } from '../detail/Changes';
import { CommandPreviewPanel, useCommandPreview } from '../form/CommandPreviewPanel';
import { apiPathOf } from './api-path';

/** The resources whose edits can change the books. */
const MOVE_MONEY = ['tenancies', 'property-leases'];

interface RevertDialogProps {
  entry: HistoryEntry;
  formatDate?: (day: string) => string;
  onClose: () => void;
}

export function RevertDialog({ entry, formatDate, onClose }: RevertDialogProps) {
  const { id, record, changes } = entry;
  const succeeded = useWriteSucceeded();
  const keyFor = useIdempotencyKey();
  const path = `${apiPathOf(record)}/history/${id}/revert`;
  const preview = useCommandPreview(path, MOVE_MONEY.includes(record.resource) ? {} : null);
  const revert = useMutation({
    mutationFn: () => postJson<object>(path, {}, keyFor({})),
    onSuccess: (reverted) => {
      onClose();
      succeeded('Edit reverted successfully', reverted);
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
      onCancel={onClose}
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
