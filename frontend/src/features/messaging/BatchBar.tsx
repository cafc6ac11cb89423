import { Box, Button, LinearProgress, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { termName } from '../../../../common/terms';
import { postJson } from '../../api/data-provider';
import type { BatchProgress } from '../../api/generated/types';
import { messageOf } from '../../api/request';
import { useReportSuccess } from '../../records/commands/writes';
import { hasPermission } from '../../records/registry/registry';
import { formatNumber, joinNonEmpty } from '../../ui/format';
import { toast } from '../../ui/toasts/toast';

function describe({ total, sent, failed, cancelled }: BatchProgress): string {
  return joinNonEmpty(
    ', ',
    `${formatNumber(sent)} of ${formatNumber(total)} sent`,
    failed > 0 ? `${formatNumber(failed)} failed` : null,
    cancelled > 0 ? `${formatNumber(cancelled)} cancelled` : null,
  );
}

/** How far the emails of one request have come, with a button that cancels the rest. */
export function BatchBar({ batch }: { batch: BatchProgress }) {
  const { id, kind, total, queued } = batch;
  const reportSuccess = useReportSuccess();
  const stop = useMutation({
    mutationFn: () => postJson(`mail/batches/${id}/stop`),
    onSuccess: () => reportSuccess('Sending stopped'),
    onError: (error) => toast.error('Failed to stop sending', messageOf(error)),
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
      {queued > 0 && hasPermission('write') && (
        <Button
          size="small"
          variant="outlined"
          color="inherit"
          disabled={stop.isPending}
          onClick={() => stop.mutate()}
        >
          Stop
        </Button>
      )}
    </Box>
  );
}
