import Restore from '@mui/icons-material/Restore';
import { Alert, Box, Button, Skeleton, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { postJson } from '../../../api/data-provider';
import type { DeletedRecord, RestorePreview } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';
import { messageOf } from '../../../api/request';
import { useReportSuccess } from '../../../records/commands/writes';
import { ConfirmDialog } from '../../../ui/dialogs/ConfirmDialog';
import { useCloseDialog, useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { formatList } from '../../../ui/format';

const records = {
  maxHeight: 220,
  m: 0,
  p: 1.5,
  overflow: 'auto',
  listStyle: 'none',
  borderRadius: 1,
  bgcolor: 'var(--sunken)',
  typography: 'body2',
  '& span': { display: 'inline-block', minWidth: 76, color: 'text.secondary' },
};

/** Shows what a restore would bring back, or why it is not possible. */
function RestoreSummary({ name, preview }: { name: string; preview: RestorePreview }) {
  if (preview.obstacle) {
    return <Alert severity="warning">{preview.obstacle}</Alert>;
  }

  const taken = formatList(preview.taken.map(({ label }) => label));
  return (
    <>
      <Typography>
        This brings back {name}
        {taken && `, with ${taken}`}.
      </Typography>
      {preview.records.length > 0 && (
        <Box component="ul" aria-label="Restored with it" tabIndex={0} sx={records}>
          {preview.records.map(({ id, display_id, label }) => (
            <li key={id}>
              <span>{display_id}</span> {label}
            </li>
          ))}
        </Box>
      )}
    </>
  );
}

function RestoreDialog({ record }: { record: DeletedRecord }) {
  const closeDialog = useCloseDialog();
  const reportSuccess = useReportSuccess();
  const restore = useMutation({
    mutationFn: () => postJson<object>(`${record.resource}/${record.id}/restore`),
    onSuccess: (restored) => {
      closeDialog();
      reportSuccess(`${record.kind} restored successfully`, restored);
    },
  });
  const preview = useJson<RestorePreview>(`${record.resource}/${record.id}/restore-preview`);
  const error = restore.error ?? preview.error;

  return (
    <ConfirmDialog
      title={`Restore ${record.kind}?`}
      color="primary"
      confirmLabel={restore.isPending ? 'Restoring...' : 'Restore'}
      disabled={restore.isPending || preview.isPending || Boolean(preview.data?.obstacle)}
      onConfirm={() => restore.mutate()}
      onCancel={closeDialog}
    >
      {preview.isPending && <Skeleton />}
      {preview.data && <RestoreSummary name={record.label} preview={preview.data} />}
      {error && <Alert severity="error">{messageOf(error)}</Alert>}
    </ConfirmDialog>
  );
}

export function RestoreButton({ record }: { record: DeletedRecord }) {
  const openDialog = useOpenDialog();

  return (
    <Button
      size="small"
      startIcon={<Restore />}
      aria-label={`Restore ${record.label}`}
      onClick={() => openDialog(<RestoreDialog record={record} />)}
      sx={{ my: -0.5 }}
    >
      Restore
    </Button>
  );
}
