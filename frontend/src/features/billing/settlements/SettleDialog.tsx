import { Alert } from '@mui/material';
import { dayInSingapore, later } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import type { OfferedDeduction, SettlementFigures } from '../../../api/generated/types';
import { usePreview } from '../../../api/previews';
import { useJson } from '../../../api/reads';
import { ServerPreviewPanel } from '../../../records/commands/PreviewPanel';
import { inputFor } from '../../../records/form/FieldInput';
import { useInputDay } from '../../../ui/form/suggestions';
import {
  type ActionProps,
  TenancyActionDialog,
} from '../../leasing/tenancies/lifecycle/TenancyActionDialog';
import { DeductionsInput, useDeductions } from '../shared/DeductionsInput';
import {
  deductionFor,
  DifferentAmounts,
  OffersLeft,
  UnfinishedInspections,
} from './OfferedDeductions';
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
  const query = useJson<OfferedDeduction[]>(`tenancies/${tenancy.id}/offered-deductions`);
  const offers = query.data ?? [];
  // The form reads its first values once, so it waits for what is on offer now.
  if (!query.isFetchedAfterMount) return null;

  function hintFor(sourceId?: string) {
    const offer = offers.find(({ source_id }) => source_id === sourceId);
    if (!offer) return undefined;

    const less = offer.invoiced > 0 ? `, less ${formatDollars(offer.invoiced)} invoiced` : '';
    return `From the inspection ${offer.found_in}${less}`;
  }

  return (
    <TenancyActionDialog
      tenancy={tenancy}
      route="settle"
      title="Settle Deposit"
      intro="The deposit pays the whole account’s arrears and any deductions, and the rest is refunded. Rent and charges that no run has billed yet are billed first."
      submitLabel="Settle Deposit"
      successMessage="Deposit settled"
      initialValues={{
        date: later(dayInSingapore(), tenancy.end_date ?? ''),
        deductions: offers.map(deductionFor),
      }}
      opens="settlements"
    >
      <Input source="date" />
      {query.isError && (
        <Alert severity="warning">The damage from inspections could not be loaded.</Alert>
      )}
      <UnfinishedInspections tenancyId={tenancy.id} />
      <DeductionsInput
        hintFor={hintFor}
        offers={(listed, add) => (
          <OffersLeft
            offers={offers.filter(({ source_id }) => !listed.includes(source_id))}
            onAdd={(offer) => add(deductionFor(offer))}
          />
        )}
      />
      <DifferentAmounts offers={offers} />
      <SettlementPreview tenancyId={tenancy.id} />
    </TenancyActionDialog>
  );
}
