import { Alert, Typography } from '@mui/material';
import { dayInSingapore, formatDay } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import type { CostPreview, Tenancy, WorkOrder } from '../../../api/generated/types';
import { usePreview } from '../../../api/previews';
import { useAllRecords } from '../../../api/reads';
import { ServerPreviewPanel } from '../../../records/commands/PreviewPanel';
import { useCommand } from '../../../records/commands/writes';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { usePickedRecord } from '../../../records/form/RecordPicker';
import { CollapsibleInputs } from '../../../ui/form/CollapsibleInputs';
import { FormSection } from '../../../ui/form/FormSection';
import { SuggestionHint } from '../../../ui/form/SuggestionHint';
import { useInputDay, useInputValue } from '../../../ui/form/suggestions';
import { joinNonEmpty } from '../../../ui/format';
import { Totals } from '../../../ui/Totals';
import { SecondaryText } from '../../../ui/TwoLines';
import { tenancyName } from '../../leasing/tenancies/tenancy';
import { costLines } from './cost-lines';

const Input = inputFor('CostWorkOrder');

function whyNotResident({ tenancy_id, status, start_date, end_date }: Tenancy, date: string) {
  if (status === 'cancelled') return `${tenancy_id} was cancelled`;
  if (date < start_date) return `${tenancy_id} starts only on ${formatDay(start_date)}`;
  return end_date && end_date < date ? `${tenancy_id} ended on ${formatDay(end_date)}` : null;
}

/** The room's tenant is offered, and never chosen for the user. */
function TenancyInput({ order, date }: { order: WorkOrder; date: string | null }) {
  const { room_id, property_id } = order;
  const chosen = useInputValue('tenancy_id');
  const { data = [] } = useAllRecords('tenancies', { room_id }, { enabled: Boolean(room_id) });
  // What an inspection found is no fault of whoever has the room now.
  const inRoom =
    !order.inspection && data.find((tenancy) => date && !whyNotResident(tenancy, date));
  const picked = usePickedRecord('tenancies', 'tenancy_id');
  // Damage may be found after a move-out, so this warns and does not refuse.
  const doubt = chosen && picked && date && whyNotResident(picked, date);

  const hint = inRoom ? (
    <SuggestionHint source="tenancy_id" value={inRoom.id} shown={tenancyName(inRoom)}>
      Without one, no tenant pays.
    </SuggestionHint>
  ) : (
    'Without one, no tenant pays.'
  );
  return (
    <>
      <Input
        source="tenancy_id"
        picker={{ filter: { property_id }, sortBy: 'start_date', order: 'DESC' }}
        hint={!chosen && hint}
        fullWidth
      />
      {doubt && (
        <Alert severity="warning" role="note" sx={{ gridColumn: '1 / -1' }}>
          {doubt}. Check that this is the tenancy to charge.
        </Alert>
      )}
    </>
  );
}

/** A blank share is decided by the server as it saves, so it is never that of an earlier amount. */
function suggestionOf(share?: number, reason?: string) {
  return share === undefined
    ? { hint: 'Leave it blank for the suggested share' }
    : { placeholder: share.toFixed(2), hint: `Suggested: ${formatDollars(share)}. ${reason}.` };
}

function Effect({ preview }: { preview: CostPreview }) {
  const { tenant_share, landlord_share, operator_share, warnings } = preview;
  const cost = tenant_share + landlord_share + operator_share;
  const steps = [
    `A bill for ${formatDollars(cost)} is entered`,
    ...(tenant_share > 0 ? [`The tenant is invoiced ${formatDollars(tenant_share)}`] : []),
    ...warnings,
  ];

  return (
    <>
      <Typography component="div" variant="body2">
        <Totals lines={costLines(cost, tenant_share, landlord_share)} />
      </Typography>
      <SecondaryText>{steps.join('. ')}.</SecondaryText>
    </>
  );
}

function CostInputs({ order }: { order: WorkOrder }) {
  const values = {
    date: useInputDay('date'),
    amount: useInputValue<number>('amount'),
    vendor_id: useInputValue('vendor_id'),
    tenancy_id: useInputValue('tenancy_id'),
    tenant_share: useInputValue('tenant_share'),
    landlord_share: useInputValue('landlord_share'),
  };
  const preview = usePreview<CostPreview>(
    `maintenance/${order.id}/cost/preview`,
    values.date && values.amount ? values : null,
  );
  const { data } = preview;

  return (
    <>
      <FormSection title="Bill">
        <Typography sx={{ gridColumn: '1 / -1', overflowWrap: 'anywhere' }}>
          {joinNonEmpty(' · ', order.title, order.property.property_name, order.room?.room_number)}
        </Typography>
        <Input source="amount" />
        <Input source="date" hint="It decides the month, and the day of the tenant's stay" />
        <Input source="vendor_id" hint="Leave it empty for parts that a colleague bought" />
        <Input source="reference" label="Their Reference" />
        <CollapsibleInputs title="More" detail="Due date and description">
          <Input source="due_date" hint="14 days after its date, unless given" />
          <Input
            source="description"
            hint="It prints on the tenant's invoice, and is never erased"
          />
        </CollapsibleInputs>
      </FormSection>
      <FormSection title="Who Pays">
        <TenancyInput order={order} date={values.date} />
        <Input
          source="tenant_share"
          {...suggestionOf(data?.suggested_tenant_share, data?.tenant_reason)}
        />
        <Input
          source="landlord_share"
          {...suggestionOf(data?.suggested_landlord_share, data?.landlord_reason)}
        />
        <ServerPreviewPanel title="What this will do" preview={preview}>
          {(result) => <Effect preview={result} />}
        </ServerPreviewPanel>
      </FormSection>
    </>
  );
}

export function CostDialog({ order }: { order: WorkOrder }) {
  const send = useCommand(`maintenance/${order.id}/cost`);

  return (
    <FormDialog
      title={`Enter the Cost of ${order.work_order_number}`}
      submitLabel="Enter Cost"
      failureMessage="Failed to enter the cost."
      successMessage={`${order.work_order_number} costed`}
      initialValues={{
        date: order.completed_on ?? dayInSingapore(),
        amount: order.price,
        vendor_id: order.vendor_id,
        tenancy_id: order.ticket?.tenancy_id,
      }}
      // Left out, these two would be the work order's own again.
      save={(values) =>
        send({
          ...values,
          vendor_id: values.vendor_id || null,
          tenancy_id: values.tenancy_id || null,
        })
      }
    >
      <CostInputs order={order} />
    </FormDialog>
  );
}
