import ReceiptLong from '@mui/icons-material/ReceiptLongOutlined';
import { Typography } from '@mui/material';
import { useEffect, useState } from 'react';
import { SelectInput } from 'react-admin';
import { formatDay } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import { shiftMonth } from '../../../../../common/months';
import { counted } from '../../../../../common/terms';
import type { Bill, PlannedVisitsBill, VisitsPreview } from '../../../api/generated/types';
import { usePreview } from '../../../api/previews';
import { ActionButton, type ActionButtonProps } from '../../../records/buttons/ActionButton';
import { ServerPreviewPanel } from '../../../records/commands/PreviewPanel';
import { PreviewWarnings } from '../../../records/commands/PreviewWarnings';
import { useCommand } from '../../../records/commands/writes';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { monthChoices, thisMonth } from '../../../records/list/months';
import { FormSection } from '../../../ui/form/FormSection';
import { useInputValue } from '../../../ui/form/suggestions';
import { totalOf } from '../../../ui/money';
import { Totals } from '../../../ui/Totals';
import { SecondaryText } from '../../../ui/TwoLines';

const Input = inputFor('BillVisits');

interface Defaults {
  vendor_id?: string;
  month?: string;
}

function lineOf({ property_name, visits, amount }: PlannedVisitsBill): [string, number] {
  const days = visits.map(
    (one) => `${one.work_order_number} on ${formatDay(one.date).slice(0, 6)}`,
  );
  return [`${property_name}: ${days.join(', ')}`, amount];
}

function PlannedBills({ bills, total, warnings }: VisitsPreview) {
  return (
    <>
      {bills.length === 0 ? (
        <SecondaryText>This vendor has no completed visits to bill for that month.</SecondaryText>
      ) : (
        <Typography component="div" variant="body2">
          <Totals
            lines={[...bills.map(lineOf), [`Total of ${counted(bills.length, 'bill')}`, total]]}
          />
        </Typography>
      )}
      <PreviewWarnings warnings={warnings} />
    </>
  );
}

/** `onTotal` is given the total that the user sees, or nothing while none is shown. */
function VisitsInputs({ onTotal }: { onTotal: (total?: number) => void }) {
  const values = { vendor_id: useInputValue('vendor_id'), month: useInputValue('month') };
  const preview = usePreview<VisitsPreview>(
    'bills/visits/preview',
    values.vendor_id && values.month ? values : null,
  );
  const total = preview.isStale ? undefined : preview.data?.total;
  useEffect(() => onTotal(total), [onTotal, total]);

  return (
    <>
      <FormSection title="Visits">
        <Input source="vendor_id" />
        <SelectInput
          source="month"
          label="Month"
          isRequired
          choices={monthChoices()}
          translateChoice={false}
          helperText={false}
        />
        <ServerPreviewPanel title="One bill for each property" preview={preview}>
          {(result) => <PlannedBills {...result} />}
        </ServerPreviewPanel>
      </FormSection>
      <FormSection title="Bills">
        <Input source="date" hint="The month's last day, or today if that is earlier" />
        <Input source="due_date" hint="14 days after the date, unless given" />
        <Input source="reference" label="Their Reference" />
      </FormSection>
    </>
  );
}

/** A vendor bills a month once it is over. */
function BillVisitsDialog({ vendor_id, month = shiftMonth(thisMonth(), -1) }: Defaults) {
  const send = useCommand<Bill[]>('bills/visits');
  const [total, setTotal] = useState<number>();

  return (
    <FormDialog
      title="Bill Service Visits"
      submitLabel="Enter Bills"
      submitDisabled={!total}
      failureMessage="Failed to bill the visits."
      successMessage={(bills: Bill[]) =>
        `${counted(bills.length, 'bill')} entered, for ${formatDollars(totalOf(bills, 'amount'))}`
      }
      initialValues={{ vendor_id, month }}
      save={(values) => send({ ...values, expected_total: total })}
    >
      <VisitsInputs onTotal={setTotal} />
    </FormDialog>
  );
}

type BillVisitsButtonProps = Pick<ActionButtonProps, 'size' | 'aria-label'> & Defaults;

export function BillVisitsButton({ vendor_id, month, ...button }: BillVisitsButtonProps) {
  return (
    <ActionButton
      action="edit"
      resource="costing"
      startIcon={<ReceiptLong />}
      dialog={<BillVisitsDialog vendor_id={vendor_id} month={month} />}
      {...button}
    >
      Bill Visits
    </ActionButton>
  );
}
