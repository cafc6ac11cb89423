import Block from '@mui/icons-material/BlockOutlined';
import { Typography } from '@mui/material';
import type { Delivery } from '../../../api/generated/types';
import { ActionButton } from '../../../records/buttons/ActionButton';
import {
  CommandPreviewPanel,
  useCommandPreview,
} from '../../../records/commands/CommandPreviewPanel';
import { useCommand } from '../../../records/commands/writes';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { useInputValue } from '../../../ui/form/suggestions';
import { formatList } from '../../../ui/format';
import { describeLine } from './order-text';

const Input = inputFor('VoidDelivery');

/** Shows before the reason has been typed. */
function Effect({ path }: { path: string }) {
  const reason = useInputValue<string>('reason')?.trim() || '…';
  return <CommandPreviewPanel preview={useCommandPreview(path, { reason })} />;
}

function VoidDialog({ delivery }: { delivery: Delivery }) {
  const { id, delivery_number, lines, bill } = delivery;
  const path = `deliveries/${id}/void`;
  const send = useCommand(path);

  return (
    <FormDialog
      narrow
      title={`Void ${delivery_number}?`}
      submitLabel="Void Delivery"
      pendingLabel="Voiding..."
      failureMessage="Failed to void delivery."
      successMessage={`${delivery_number} voided`}
      initialValues={{}}
      save={send}
    >
      <Typography>
        {formatList(lines.map(describeLine))} will count as not received. The delivery's assets and
        stock are taken back{bill && `, and ${bill.display_id} is voided`}. This cannot be undone.
      </Typography>
      <Input source="reason" autoFocus />
      <Effect path={path} />
    </FormDialog>
  );
}

export function VoidDeliveryButton({ delivery, size }: { delivery: Delivery; size?: 'small' }) {
  if (!delivery.available_actions.includes('void')) return null;
  return (
    <ActionButton
      action="delete"
      resource="deliveries"
      size={size}
      startIcon={<Block />}
      aria-label={`Void ${delivery.delivery_number}`}
      dialog={<VoidDialog delivery={delivery} />}
    >
      Void
    </ActionButton>
  );
}
