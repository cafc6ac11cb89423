import { Alert, Typography } from '@mui/material';
import { dayInSingapore, earlier, formatDay } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import { counted, shortList } from '../../../../../common/terms';
import type { BatchReview, BatchTransfer, PaymentBatch } from '../../../api/generated/types';
import { CommandDialog } from '../../../records/commands/CommandDialog';
import { useCommandPreview } from '../../../records/commands/CommandPreviewPanel';
import { ServerPreviewPanel } from '../../../records/commands/PreviewPanel';
import { PreviewWarnings } from '../../../records/commands/PreviewWarnings';
import { useCommand } from '../../../records/commands/writes';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog, type FormDialogProps } from '../../../records/form/FormDialog';
import { useInputDay } from '../../../ui/form/suggestions';
import { joinNonEmpty } from '../../../ui/format';
import { totalOf } from '../../../ui/money';
import { BankAccountInput } from '../shared/bank-accounts';

export interface BatchProps {
  batch: PaymentBatch;
  /** Of the same version as `batch`. */
  review: BatchReview;
}

export const pathOf = (batch: PaymentBatch, rest: string) => `payment-batches/${batch.id}/${rest}`;

const namesOf = (transfers: BatchTransfer[]) => shortList(transfers.map(({ payee }) => payee.name));

export const changedPayees = ({ transfers }: BatchReview) =>
  namesOf(transfers.filter((one) => one.previous));

export function ApproveDialog({ batch, review }: BatchProps) {
  const { batch_number, total, transfer_count, date, approved_on } = batch;
  const changed = changedPayees(review);
  const first = namesOf(review.transfers.filter(({ flag }) => flag === 'first_transfer'));

  return (
    <CommandDialog
      path={pathOf(batch, 'approve')}
      version={review.version}
      title={`Approve ${batch_number}?`}
      confirmLabel="Approve"
      color="primary"
      successMessage={`${batch_number} approved`}
    >
      This approves {formatDollars(total)} in {counted(transfer_count, 'transfer')} on{' '}
      {formatDay(date)}.{changed && <strong> Bank details have changed for {changed}.</strong>}{' '}
      {joinNonEmpty(
        ' ',
        first && `It is the first transfer to ${first}.`,
        review.problems.find(({ scope }) => scope === 'all') &&
          'No file can be made yet, and putting that right will need approval again.',
        approved_on && 'An earlier file of this batch may have gone to the bank.',
      )}
    </CommandDialog>
  );
}

type Values = Record<string, unknown>;

interface StepProps extends Pick<
  FormDialogProps<Values, object>,
  'title' | 'submitLabel' | 'submitColor' | 'children'
> {
  batch: PaymentBatch;
  action: string;
  values?: Values;
  /** Follows the batch's number in the toast. */
  done: string;
}

function StepDialog({ batch, action, values, done, ...dialog }: StepProps) {
  const send = useCommand(pathOf(batch, action));
  return (
    <FormDialog<Values, object>
      {...dialog}
      narrow
      maxWidth="sm"
      cancelLabel="Go Back"
      initialValues={{ version: batch.version, ...values }}
      save={send}
      successMessage={`${batch.batch_number} ${done}`}
      failureMessage={`Failed to update ${batch.batch_number}.`}
    />
  );
}

const PaidInput = inputFor('MarkPaymentBatchPaid');

/** The transfers are on the page behind, so one sentence says more than a line for each payment. */
function PaymentsPreview({
  path,
  body,
  verb,
}: {
  path: string;
  body: object | null;
  verb: string;
}) {
  return (
    <ServerPreviewPanel title="What this will do" preview={useCommandPreview(path, body)}>
      {({ movements, warnings }) => (
        <>
          <Typography variant="body2">
            It {verb} payments of {formatDollars(Math.abs(totalOf(movements, 'amount')))} in all.
          </Typography>
          <PreviewWarnings warnings={warnings} />
        </>
      )}
    </ServerPreviewPanel>
  );
}

function PaidPreview({ batch }: { batch: PaymentBatch }) {
  const date = useInputDay('date');
  return (
    <PaymentsPreview
      path={pathOf(batch, 'mark-paid')}
      body={date ? { date } : null}
      verb="records"
    />
  );
}

export function MarkPaidDialog({ batch }: { batch: PaymentBatch }) {
  const { bank_account_id } = batch;
  return (
    <StepDialog
      batch={batch}
      action="mark-paid"
      values={{ date: earlier(batch.date, dayInSingapore()), bank_account_id }}
      title={`Mark ${batch.batch_number} Paid`}
      submitLabel="Mark Paid"
      done="is paid"
    >
      <PaidInput source="date" required hint="The day on which the bank paid it" />
      <BankAccountInput label="Paid From" />
      <PaidPreview batch={batch} />
    </StepDialog>
  );
}

const UnpaidInput = inputFor('MarkPaymentBatchUnpaid');

export function MarkUnpaidDialog({ batch }: { batch: PaymentBatch }) {
  return (
    <StepDialog
      batch={batch}
      action="mark-unpaid"
      title={`Undo the Payments of ${batch.batch_number}?`}
      submitLabel="Undo Payments"
      submitColor="error"
      done="is no longer paid"
    >
      <Typography>This changes only the books. It brings no money back from the bank.</Typography>
      <UnpaidInput source="reason" autoFocus />
      <PaymentsPreview
        path={pathOf(batch, 'mark-unpaid')}
        body={{ reason: 'Undone' }}
        verb="voids"
      />
    </StepDialog>
  );
}

function FileWarning({ batch }: { batch: PaymentBatch }) {
  if (!batch.approved_on) return null;
  return (
    <Alert severity="warning" role="note">
      This batch has been approved, so its file may have gone to the bank. Nothing here stops the
      bank from paying it. Check that first, or these bills could be paid twice.
    </Alert>
  );
}

const CancelInput = inputFor('CancelPaymentBatch');

export function CancelDialog({ batch }: { batch: PaymentBatch }) {
  return (
    <StepDialog
      batch={batch}
      action="cancel"
      title={`Cancel ${batch.batch_number}?`}
      submitLabel="Cancel Batch"
      submitColor="error"
      done="cancelled"
    >
      <Typography>Its bills stay unpaid, and can go in another batch.</Typography>
      <FileWarning batch={batch} />
      <CancelInput source="reason" />
    </StepDialog>
  );
}

interface TakeOutProps {
  batch: PaymentBatch;
  name: string;
  billIds: string[];
}

export function TakeOutDialog({ batch, name, billIds }: TakeOutProps) {
  return (
    <StepDialog
      batch={batch}
      action="remove-bills"
      values={{ bill_ids: billIds }}
      title={`Take ${name} out of ${batch.batch_number}?`}
      submitLabel="Take Out"
      done="updated"
    >
      <Typography>
        {counted(billIds.length, 'bill')} will stay unpaid, and can go in another batch.
        {batch.status === 'approved' && ' The rest of this batch will need approval again.'}
      </Typography>
      <FileWarning batch={batch} />
    </StepDialog>
  );
}
