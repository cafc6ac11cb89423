import { Typography } from '@mui/material';
import type { CommandPreview, LateFee } from '../../../api/generated/types';
import { usePreview } from '../../../api/previews';
import { CommandPreviewPanel } from '../../../records/commands/CommandPreviewPanel';
import { useCommand } from '../../../records/commands/writes';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { TENANT_READS_THIS } from '../../../ui/money';

const Input = inputFor('WaiveLateFee');

interface WaiveDialogProps {
  rentInvoice: { id: string; display_id: string };
  isCharged: boolean;
}

export function WaiveDialog({ rentInvoice, isCharged }: WaiveDialogProps) {
  const path = `invoices/${rentInvoice.id}/waive-late-fee`;
  const send = useCommand<LateFee>(path);
  // The effect does not depend on the reason, so it shows before one is typed.
  const body = isCharged ? { reason: 'the late fee' } : null;
  const preview = usePreview<CommandPreview>(`${path}/preview`, body);

  return (
    <FormDialog
      narrow
      title={`Waive the Late Fee on ${rentInvoice.display_id}?`}
      submitLabel="Waive Fee"
      pendingLabel="Waiving..."
      failureMessage="Failed to waive the late fee."
      successMessage="Late fee waived"
      initialValues={{}}
      save={send}
    >
      <Typography>
        {isCharged &&
          "The fee's invoice is voided, and anything paid towards it goes to other invoices or becomes credit. "}
        No later run charges a fee on this month's rent. This cannot be undone.
      </Typography>
      <Input source="reason" hint={isCharged ? TENANT_READS_THIS : undefined} autoFocus />
      {isCharged && <CommandPreviewPanel preview={preview} />}
    </FormDialog>
  );
}
