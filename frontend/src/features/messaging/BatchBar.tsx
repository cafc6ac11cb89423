import { Box, Button, LinearProgress, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { counted, termName } from '../../../../common/terms';
import { postJson } from '../../api/data-provider';
import type { BatchProgress } from '../../api/generated/types';
import { messageOf } from '../../api/request';
import { useReportSuccess } from '../../records/commands/writes';
import { ConfirmDialog } from '../../ui/dialogs/ConfirmDialog';
import { formatNumber, joinNonEmpty } from '../../ui/format';
import { toast } from '../../ui/toasts/toast';
import { maySend } from './permissions';

function describe({ total, sent, deferred, failed, cancelled }: BatchProgress): string {
  return joinNonEmpty(
    ', ',
    `${formatNumber(sent)} of ${formatNumber(total)} sent`,
    deferred > 0 ? `${formatNumber(deferred)} to be tried again` : null,
    failed > 0 ? `${formatNumber(failed)} failed` : null,
    cancelled > 0 ? `${formatNumber(cancelled)} cancelled` : null,
  );
}

/** How far the emails of one request have come, with a button that cancels the rest. */
export function BatchBar({ batch }: { batch: BatchProgress }) {
  const { id, kind, total, queued } = batch;
  const [isAsking, setAsking] = useState(false);
  const reportSuccess = useReportSuccess();
  const stop = useMutation({
    mutationFn: () => postJson(`mail/batches/${id}/stop`),
    onSuccess: () => reportSuccess('Sending stopped'),
    onError: (error) => toast.error('Failed to stop sending', messageOf(error)),
    onSettled: () => setAsking(false),
  });
  const name = `${termName(kind)} emails`;

  return (
    <Box sx={{ display: 'flex', alignItems: 'flex-end', gap: 2 }}>
      <Box sx={{ flex: 1, display: 'grid', gap: 1 }}>
        <Typography role="status" sx={{ fontWeight: 550 }}>
          {name}: {describe(batch)}
        </Typography>
        <LinearProgress
          aria-label={name}
          variant="determinate"
          value={(100 * (total - queued)) / total}
          sx={{ height: 6, borderRadius: 3 }}
        />
      </Box>
      {queued > 0 && maySend(kind) && (
        <Button size="small" variant="outlined" color="inherit" onClick={() => setAsking(true)}>
          Stop
        </Button>
      )}
      {isAsking && queued > 0 && (
        <ConfirmDialog
          title="Stop Sending?"
          confirmLabel="Stop Sending"
          cancelLabel="Keep Sending"
          disabled={stop.isPending}
          onConfirm={() => stop.mutate()}
          onCancel={() => setAsking(false)}
        >
          This cancels the {counted(queued, 'email')} that {queued === 1 ? 'has' : 'have'} not gone
          yet. If you send them later, those who have had theirs are left out.
        </ConfirmDialog>
      )}
    </Box>
  );
}
