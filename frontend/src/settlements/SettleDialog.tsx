import { useWatch } from 'react-hook-form';
import { dayInSingapore, later } from '../../../common/calendar';
import { usePreview } from '../api/previews';
import type { SettlementFigures } from '../api/records';
import { CalendarDay } from '../shared/form/inputs';
import { PreviewedOutlook } from '../shared/form/Outlook';
import { useTypedDay } from '../shared/form/suggestions';
import { ActionDialog, type ActionProps } from '../tenancies/life/ActionDialog';
import { type Deduction, DeductionsInput } from './DeductionsInput';
import { SettlementSum } from './SettlementSum';

function SettlementOutlook({ tenancyId }: { tenancyId: string }) {
  const date = useTypedDay('date');
  const typed = useWatch<{ deductions?: Deduction[] }, 'deductions'>({ name: 'deductions' }) ?? [];
  // An amount counts as soon as it is typed, even before it has its description.
  const deductions = typed
    .filter(({ amount }) => amount)
    .map(({ description, amount }) => ({
      description: description?.trim() || 'Deduction',
      amount,
    }));

  const path = `tenancies/${tenancyId}/settlement-preview`;
  const preview = usePreview<SettlementFigures>(path, date ? { date, deductions } : null);
  return (
    <PreviewedOutlook title="Settlement" preview={preview}>
      {(figures) => <SettlementSum figures={figures} />}
    </PreviewedOutlook>
  );
}

export default function SettleDialog({ tenancy, onClose }: ActionProps) {
  return (
    <ActionDialog
      tenancy={tenancy}
      route="settle"
      title="Settle Deposit"
      intro="The deposit pays the whole account’s arrears and any deductions, and the rest is refunded. Rent that no run has billed yet is billed first."
      submitLabel="Settle Deposit"
      successMessage="Deposit settled"
      initialValues={{ date: later(dayInSingapore(), tenancy.end_date), deductions: [] }}
      opens="settlements"
      onClose={onClose}
    >
      <CalendarDay source="date" label="Date" required />
      <DeductionsInput />
      <SettlementOutlook tenancyId={tenancy.id} />
    </ActionDialog>
  );
}
