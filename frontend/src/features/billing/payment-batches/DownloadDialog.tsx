import { Alert, FormControlLabel, Radio, RadioGroup, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { dayInSingapore, formatDay } from '../../../../../common/calendar';
import { messageOf } from '../../../api/request';
import { saveFile } from '../../../api/save-file';
import { ConfirmDialog } from '../../../ui/dialogs/ConfirmDialog';
import { useCloseDialog } from '../../../ui/dialogs/DialogHost';
import { TwoLines } from '../../../ui/TwoLines';
import { pathOf, type BatchProps } from './batch-dialogs';
import { ProblemList } from './ProblemList';

const EXCEL = {
  label: 'Excel (.xlsx)',
  hint: "To read, or to copy into your bank's own template",
  query: 'format=xlsx',
  scopes: ['all'],
};

const FILES = [
  EXCEL,
  {
    label: 'CSV (.csv)',
    hint: 'For another program. Opened in Excel, account numbers lose digits',
    query: 'format=csv',
    scopes: ['all', 'csv'],
  },
  {
    label: 'UOB bulk GIRO',
    hint: "UOB's upload file",
    query: 'format=uob&service=giro',
    scopes: ['all', 'uob'],
  },
  {
    label: 'UOB bulk FAST',
    hint: 'The same, for transfers of up to $200,000',
    query: 'format=uob&service=fast',
    scopes: ['all', 'uob', 'fast'],
  },
];

export function DownloadDialog({ batch, review }: BatchProps) {
  const closeDialog = useCloseDialog();
  const [file, setFile] = useState(EXCEL);
  const problems = review.problems.filter(({ scope }) => file.scopes.includes(scope));
  const download = useMutation({
    mutationFn: () => saveFile(pathOf(batch, `file?${file.query}`)),
    onSuccess: closeDialog,
  });

  return (
    <ConfirmDialog
      title={`Payment File of ${batch.batch_number}`}
      confirmLabel="Download"
      color="primary"
      maxWidth="sm"
      disabled={problems.length > 0 || download.isPending}
      onConfirm={() => download.mutate()}
      onCancel={closeDialog}
    >
      <RadioGroup aria-label="Kind of file" value={file.query} sx={{ gap: 1 }}>
        {FILES.map((one) => (
          <FormControlLabel
            key={one.query}
            value={one.query}
            control={<Radio onChange={() => setFile(one)} />}
            slotProps={{ typography: { component: 'div' } }}
            label={<TwoLines below={one.hint}>{one.label}</TwoLines>}
          />
        ))}
      </RadioGroup>
      <Typography variant="body2" color="textSecondary">
        The UOB file follows the bank's published layout, but no bank has been given any of these
        files yet. Try a small batch first, and compare the bank's summary with this page before you
        release it.
      </Typography>
      {batch.status === 'paid' && (
        <Alert severity="warning">This batch is paid. Sending its file would pay it twice.</Alert>
      )}
      {batch.status === 'approved' && batch.date < dayInSingapore() && (
        <Alert severity="warning">
          Its payment date, {formatDay(batch.date)}, has passed, so the bank may refuse the file.
          Edit the batch to change the date.
        </Alert>
      )}
      {problems.length > 0 && (
        <Alert severity="error">
          This file cannot be made.
          <ProblemList problems={problems} />
        </Alert>
      )}
      {download.error && <Alert severity="error">{messageOf(download.error)}</Alert>}
    </ConfirmDialog>
  );
}
