import Add from '@mui/icons-material/Add';
import Close from '@mui/icons-material/Close';
import { Box, Button, IconButton } from '@mui/material';
import { useFieldArray, useWatch } from 'react-hook-form';
import { dayInSingapore, later } from '../../../../../common/calendar';
import type { SettlementFigures } from '../../../api/generated/types';
import { usePreview } from '../../../api/previews';
import { ServerPreviewPanel } from '../../../records/commands/PreviewPanel';
import { inputFor } from '../../../records/form/FieldInput';
import { InputRow } from '../../../ui/form/FormSection';
import { useInputDay } from '../../../ui/form/suggestions';
import {
  type ActionProps,
  TenancyActionDialog,
} from '../../leasing/tenancies/lifecycle/TenancyActionDialog';
import { SettlementBreakdown } from './SettlementBreakdown';

const Input = inputFor('SettleDeposit');
const DeductionInput = inputFor('Item');

interface Deduction {
  description: string | null;
  amount: number | null;
}

/** Every key is set, or a new entry would show the values of the removed entry that had its index. */
const BLANK: Deduction = { description: null, amount: null };

function DeductionsInput() {
  const { fields, append, remove } = useFieldArray({ name: 'deductions' });

  return (
    <>
      {fields.map(({ id }, index) => (
        <div key={id} role="group" aria-label={`Deduction ${index + 1}`}>
          <InputRow widths="minmax(0, 1fr) 124px 22px">
            <DeductionInput
              prefix={`deductions.${index}.`}
              source="description"
              label="Deduction"
              placeholder="Cleaning"
              autoFocus
            />
            <DeductionInput prefix={`deductions.${index}.`} source="amount" />
            <IconButton
              size="small"
              aria-label={`Remove Deduction ${index + 1}`}
              onClick={() => remove(index)}
              sx={{ mt: 3.5, mx: -0.5 }}
            >
              <Close fontSize="small" />
            </IconButton>
          </InputRow>
        </div>
      ))}
      <Box sx={{ my: -0.5 }}>
        <Button size="small" startIcon={<Add />} onClick={() => append(BLANK)}>
          Add Deduction
        </Button>
      </Box>
    </>
  );
}

function SettlementPreview({ tenancyId }: { tenancyId: string }) {
  const date = useInputDay('date');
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
      intro="The deposit pays the whole account’s arrears and any deductions, and the rest is refunded. Rent that no run has billed yet is billed first."
      submitLabel="Settle Deposit"
      successMessage="Deposit settled"
      initialValues={{ date: later(dayInSingapore(), tenancy.end_date), deductions: [] }}
      opens="settlements"
    >
      <Input source="date" />
      <DeductionsInput />
      <SettlementPreview tenancyId={tenancy.id} />
    </TenancyActionDialog>
  );
}
