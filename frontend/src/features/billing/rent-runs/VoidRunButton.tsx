import Block from '@mui/icons-material/BlockOutlined';
import { Alert, Typography } from '@mui/material';
import { formatDollars } from '../../../../../common/money';
import type { RentRun, RunVoidPreview } from '../../../api/generated/types';
import { usePreview } from '../../../api/previews';
import { messageOf } from '../../../api/request';
import { ActionButton } from '../../../records/buttons/ActionButton';
import { useCommand } from '../../../records/commands/writes';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { CardNote } from '../../../ui/cards/DetailCard';
import { TENANT_READS_THIS } from '../../../ui/money';
import { RunTotals } from './run-summary';

const Input = inputFor('VoidRentRun');

function Effects({ preview }: { preview: RunVoidPreview }) {
  return (
    <>
      <Typography>
        These are voided, and stay on record. The next run bills their months again, under new
        numbers. The totals leave out what is already credited or void.
      </Typography>
      <RunTotals run={preview} />
      {preview.paid > 0 && (
        <Alert severity="info" role="note">
          Tenants have paid {formatDollars(preview.paid)} of these invoices. It moves on to their
          other debts, or becomes credit.
        </Alert>
      )}
      {preview.warnings.map((warning) => (
        <Alert key={warning} severity="warning" role="note">
          {warning}.
        </Alert>
      ))}
    </>
  );
}

function VoidRunDialog({ run }: { run: RentRun }) {
  const path = `rent-runs/${run.id}/void`;
  const { data, error } = usePreview<RunVoidPreview>(`${path}/preview`, {});
  const send = useCommand(path);

  return (
    <FormDialog
      narrow
      title={`Void ${run.run_number}?`}
      submitLabel="Void Run"
      pendingLabel="Voiding..."
      failureMessage="Failed to void the run."
      submitDisabled={!data}
      initialValues={{ reason: run.void_reason }}
      save={send}
      successMessage={`${run.run_number} voided`}
    >
      {data && <Effects preview={data} />}
      {error != null && <Alert severity="error">{messageOf(error)}.</Alert>}
      {!data && !error && <CardNote>Working out what it would void...</CardNote>}
      {!error && <Input source="reason" hint={TENANT_READS_THIS} autoFocus />}
    </FormDialog>
  );
}

/** Shows nothing for a run that is void already. */
export function VoidRunButton({ run }: { run: RentRun }) {
  if (run.status === 'void') return null;
  return (
    <ActionButton
      action="delete"
      resource="rent-runs"
      startIcon={<Block />}
      dialog={<VoidRunDialog run={run} />}
    >
      Void Run
    </ActionButton>
  );
}
