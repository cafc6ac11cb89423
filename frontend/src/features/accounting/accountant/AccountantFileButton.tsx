import FolderZip from '@mui/icons-material/FolderZipOutlined';
import {
  Alert,
  Button,
  type ButtonProps,
  DialogActions,
  Skeleton,
  Typography,
} from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { formatMonth, type Month } from '../../../../../common/months';
import { messageOf } from '../../../api/request';
import { saveFile } from '../../../api/save-file';
import { LoadFailure } from '../../../records/LoadFailure';
import { hasPermission } from '../../../records/registry/registry';
import { useCloseDialog, useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { TaskDialog } from '../../../ui/dialogs/TaskDialog';
import { MissingXeroCodes, useAccountantFileSummary } from './MissingXeroCodes';

function Readiness({ month }: { month: Month }) {
  const { data, error, refetch } = useAccountantFileSummary(month);
  if (!data) {
    return error ? (
      <LoadFailure error={error} onRetry={refetch} />
    ) : (
      <Skeleton variant="rounded" height={48} />
    );
  }

  return (
    <>
      <Alert severity={data.is_closed ? 'success' : 'info'}>
        {formatMonth(month)} is{' '}
        {data.is_closed
          ? 'closed, so its figures are final.'
          : 'not closed, so its figures can still change.'}
      </Alert>
      <MissingXeroCodes accounts={data.uncoded_accounts} lacksTaxType={data.lacks_tax_type}>
        Until then the files for Xero say MISSING in those places. The reports are not affected.
      </MissingXeroCodes>
    </>
  );
}

function AccountantFileDialog({ month }: { month: Month }) {
  const close = useCloseDialog();
  const isChecking = useAccountantFileSummary(month).isPending;
  const download = useMutation({
    mutationFn: () => saveFile(`accountant-file?month=${month}`),
    onSuccess: close,
  });

  const body = (
    <>
      <Typography>
        One ZIP with the month&apos;s statements and reports, its invoices, bills and journal laid
        out for Xero, and the bills&apos; documents. Its README says what to import, and in which
        order.
      </Typography>
      <Readiness month={month} />
      {download.error && <Alert severity="error">{messageOf(download.error)}</Alert>}
    </>
  );

  return (
    <TaskDialog title={`Accountant's File for ${formatMonth(month)}`} body={body} onClose={close}>
      <DialogActions>
        <Button variant="outlined" color="inherit" onClick={close}>
          Cancel
        </Button>
        <Button
          variant="contained"
          disabled={isChecking}
          loading={download.isPending}
          onClick={() => download.mutate()}
        >
          Download ZIP
        </Button>
      </DialogActions>
    </TaskDialog>
  );
}

export function AccountantFileButton({
  month,
  ...button
}: { month: Month } & Pick<ButtonProps, 'size'>) {
  const openDialog = useOpenDialog();
  if (!hasPermission('read_finances')) return null;

  return (
    <Button
      variant="outlined"
      color="inherit"
      startIcon={<FolderZip />}
      onClick={() => openDialog(<AccountantFileDialog month={month} />)}
      {...button}
    >
      Accountant&apos;s File
    </Button>
  );
}
