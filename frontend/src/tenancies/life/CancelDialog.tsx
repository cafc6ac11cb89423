import type { Tenancy } from '../../api/records';
import { CommandPreviewPanel, useCommandPreview } from '../../shared/form/CommandPreviewPanel';
import { Text } from '../../shared/form/inputs';
import { useLiveBalance } from '../account/live-balance';
import { ActionDialog, type ActionProps } from './ActionDialog';

const FOR_A_BOOKING =
  'For a booking that never began. Its invoices are voided, the room is free again, and what was paid becomes credit that you can refund.';

const FOR_A_CONTINUATION =
  'For a renewal or a change of room that never began. Its invoices are voided, and the earlier tenancy keeps the deposit and gets its dates back.';

export default function CancelDialog({ tenancy, onClose }: ActionProps<Tenancy>) {
  const balance = useLiveBalance(tenancy);
  const preview = useCommandPreview(`tenancies/${tenancy.id}/cancel`, { reason: 'Cancelled' });

  return (
    <ActionDialog
      tenancy={tenancy}
      route="cancel"
      title="Cancel Tenancy"
      intro={tenancy.renews_id ? FOR_A_CONTINUATION : FOR_A_BOOKING}
      submitLabel="Cancel the Tenancy"
      submitDisabled={!preview.data}
      successMessage="Tenancy cancelled"
      initialValues={{}}
      onClose={onClose}
    >
      <Text source="reason" label="Reason" required autoFocus />
      <CommandPreviewPanel preview={preview} balance={balance} />
    </ActionDialog>
  );
}
