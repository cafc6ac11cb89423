import type { Tenancy } from '../../../../api/generated/types';
import { useLatest } from '../../../../api/reads';
import {
  CommandPreviewPanel,
  useCommandPreview,
} from '../../../../records/commands/CommandPreviewPanel';
import { inputFor } from '../../../../records/form/FieldInput';
import { type ActionProps, TenancyActionDialog } from './TenancyActionDialog';

const Input = inputFor('CancelTenancy');

const FOR_A_BOOKING =
  'For a booking that never began. Its invoices are voided, the room is free again, and what was paid becomes credit that you can refund.';

const FOR_A_CONTINUATION =
  'For a renewal or a change of room that never began. Its invoices are voided, and the earlier tenancy keeps the deposit and gets its dates back.';

export default function CancelDialog({ tenancy }: ActionProps<Tenancy>) {
  const balance = useLatest('tenancies', tenancy).account_balance;
  const preview = useCommandPreview(`tenancies/${tenancy.id}/cancel`, { reason: 'Cancelled' });

  return (
    <TenancyActionDialog
      tenancy={tenancy}
      route="cancel"
      title="Cancel Tenancy"
      intro={tenancy.renews_id ? FOR_A_CONTINUATION : FOR_A_BOOKING}
      submitLabel="Cancel the Tenancy"
      submitDisabled={!preview.data}
      successMessage="Tenancy cancelled"
      initialValues={{}}
    >
      <Input source="reason" autoFocus />
      <CommandPreviewPanel preview={preview} balance={balance} />
    </TenancyActionDialog>
  );
}
