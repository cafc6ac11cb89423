import Check from '@mui/icons-material/Check';
import Download from '@mui/icons-material/FileDownloadOutlined';
import { Alert, AlertTitle, Box, Button } from '@mui/material';
import { PdfButton } from '../../../records/buttons/PdfButton';
import { hasPermission } from '../../../records/registry/registry';
import { ActionRow, DetailCard } from '../../../ui/cards/DetailCard';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { Disclosure } from '../../../ui/Disclosure';
import { formatOptionalDay } from '../../../ui/format';
import { SendButton } from '../../messaging/SendButton';
import {
  ApproveDialog,
  changedPayees,
  MarkPaidDialog,
  pathOf,
  type BatchProps,
} from './batch-dialogs';
import { DownloadDialog } from './DownloadDialog';
import { ProblemList } from './ProblemList';

function advice({ batch }: BatchProps): string {
  switch (batch.status) {
    case 'awaiting_approval':
      return batch.available_actions.includes('approve')
        ? 'Check the transfers below, and approve the batch. Its file can then go to the bank.'
        : 'An administrator has to approve this batch, and has a notification of it.';
    case 'approved':
      return 'Download the file and send it to your bank. Once the bank has paid, mark the batch paid or match it with its bank line.';
    case 'paid':
      return `Its payments are recorded on ${formatOptionalDay(batch.paid_on)}. Send each payee their remittance advice.`;
    case 'cancelled':
      return 'This batch was cancelled, and pays nothing.';
  }
}

function Warnings({ batch, review }: BatchProps) {
  const changed = changedPayees(review);
  const forAll = review.problems.filter(({ scope }) => scope === 'all');
  const forUob = review.problems.filter(({ scope }) => scope === 'uob' || scope === 'fast');

  return (
    <Box sx={{ display: 'grid', gap: 1.5, mt: 2, '&:empty': { display: 'none' } }}>
      {batch.status === 'awaiting_approval' && batch.approved_on && (
        <Alert severity="warning" role="note">
          <AlertTitle>It has changed since it was approved</AlertTitle>
          The earlier file may have gone to the bank. Find out before you send another.
        </Alert>
      )}
      {changed && (
        <Alert severity="warning" role="note">
          <AlertTitle>Bank details have changed for {changed}</AlertTitle>
          Confirm them by phone, on a number that you already had.
        </Alert>
      )}
      {forAll.length > 0 && (
        <Alert severity="error" role="note">
          <AlertTitle>No file can be made yet</AlertTitle>
          <ProblemList problems={forAll} />
        </Alert>
      )}
      {forUob.length > 0 && (
        <Disclosure title="UOB's upload file needs more" detail={`${forUob.length} to fix`}>
          <ProblemList problems={forUob} />
        </Disclosure>
      )}
    </Box>
  );
}

const SECONDARY = { variant: 'outlined', color: 'inherit' } as const;

export function NextStep(props: BatchProps) {
  const { batch } = props;
  const { status, available_actions: actions } = batch;
  const openDialog = useOpenDialog();
  const hasFile = status === 'approved' || status === 'paid';
  const isOpen = status === 'approved' || status === 'awaiting_approval';
  const adviceButtons = (
    <>
      <SendButton kind="remittance_advice" ids={[batch.id]}>
        Send Remittance Advices
      </SendButton>
      <PdfButton path={pathOf(batch, 'remittance-advice')} label="Advice for All Payees" />
    </>
  );

  return (
    <DetailCard title={status === 'cancelled' ? 'Cancelled' : 'Next Step'}>
      {advice(props)}
      {isOpen && <Warnings {...props} />}
      <ActionRow>
        {actions.includes('approve') && (
          <Button
            variant="contained"
            startIcon={<Check />}
            onClick={() => openDialog(<ApproveDialog {...props} />)}
          >
            Approve
          </Button>
        )}
        {status === 'paid' && adviceButtons}
        {hasFile && hasPermission('post') && (
          <Button
            {...(isOpen ? { variant: 'contained' } : SECONDARY)}
            startIcon={<Download />}
            onClick={() => openDialog(<DownloadDialog {...props} />)}
          >
            Payment File
          </Button>
        )}
        {actions.includes('mark-paid') && (
          <Button {...SECONDARY} onClick={() => openDialog(<MarkPaidDialog batch={batch} />)}>
            Mark Paid
          </Button>
        )}
        {status === 'approved' && adviceButtons}
      </ActionRow>
    </DetailCard>
  );
}
