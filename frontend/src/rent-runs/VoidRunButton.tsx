import Block from '@mui/icons-material/BlockOutlined';
import { Alert, Typography } from '@mui/material';
import { useState } from 'react';
import { formatDollars } from '../../../common/money';
import { usePreview } from '../api/previews';
import type { RentRun } from '../api/records';
import { messageOf } from '../api/request';
import type { components } from '../api/schema';
import { useWriteSucceeded } from '../api/writes';
import { useCommand } from '../money/command';
import { ActionButton } from '../shared/ActionButton';
import { CardNote } from '../shared/detail/DetailCard';
import { FormDialog } from '../shared/form/FormDialog';
import { Text } from '../shared/form/inputs';
import { Stacked } from '../shared/form/Stacked';
import { RunTotals } from './RunTotals';

type VoidPreview = components['schemas']['RunVoidPreview'];

function Effects({ preview }: { preview: VoidPreview }) {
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

function VoidRunDialog({ run, onClose }: { run: RentRun; onClose: () => void }) {
  const path = `rent-runs/${run.id}/void`;
  const { data, error } = usePreview<VoidPreview>(`${path}/preview`, {});
  const send = useCommand(path);
  const succeeded = useWriteSucceeded();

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
      onSaved={(result) => succeeded(`${run.run_number} voided`, result)}
      onClose={onClose}
    >
      <Stacked>
        {data && <Effects preview={data} />}
        {error != null && <Alert severity="error">{messageOf(error)}.</Alert>}
        {!data && !error && <CardNote>Working out what it would void...</CardNote>}
        {!error && <Text source="reason" label="Reason" required autoFocus />}
      </Stacked>
    </FormDialog>
  );
}

/** Shows nothing for a run that is void already. */
export function VoidRunButton({ run }: { run: RentRun }) {
  const [isOpen, setOpen] = useState(false);

  return (
    <>
      {run.status !== 'void' && (
        <ActionButton
          action="delete"
          resource="rent-runs"
          startIcon={<Block />}
          onClick={() => setOpen(true)}
        >
          Void Run
        </ActionButton>
      )}
      {isOpen && <VoidRunDialog run={run} onClose={() => setOpen(false)} />}
    </>
  );
}
