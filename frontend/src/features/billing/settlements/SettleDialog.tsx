import { dayInSingapore, later } from '../../../../../common/calendar';
import type { SettlementFigures } from '../../../api/generated/types';
import { usePreview } from '../../../api/previews';
import { ServerPreviewPanel } from '../../../records/commands/PreviewPanel';
import { inputFor } from '../../../records/form/FieldInput';
import { useInputDay } from '../../../ui/form/suggestions';
import {
  type ActionProps,
  TenancyActionDialog,
} from '../../leasing/tenancies/lifecycle/TenancyActionDialog';
import { DeductionsInput, useDeductions } from '../shared/DeductionsInput';
import { SettlementBreakdown } from './SettlementBreakdown';

const Input = inputFor('SettleDeposit');

function SettlementPreview({ tenancyId }: { tenancyId: string }) {
  const date = useInputDay('date');
  const deductions = useDeductions();

  const path = `tenancies/${tenancyId}/settlement-preview`;
  const preview = usePreview<SettlementFigures>(path, date ? { date, deductions } : null);
  return (
    <ServerPreviewPanel title="Settlement" preview={preview}>
      {(figures) => <SettlementBreakdown figures={figures} />}
    </ServerPreviewPanel>
  );
}

export default function SettleDialog({ tenancy }: ActionProps) {
  return (
    <TenancyActionDialog
      tenancy={tenancy}
      route="settle"
      title="Settle Deposit"
      intro="The deposit pays the whole account’s arrears and any deductions, and the rest is refunded. Rent and charges that no run has billed yet are billed first."
      submitLabel="Settle Deposit"
      successMessage="Deposit settled"
      initialValues={{ date: later(dayInSingapore(), tenancy.end_date ?? ''), deductions: [] }}
      opens="settlements"
    >
      <Input source="date" />
      <DeductionsInput />
      <SettlementPreview tenancyId={tenancy.id} />
    </TenancyActionDialog>
  );
}
