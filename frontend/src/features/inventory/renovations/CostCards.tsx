import { Alert, Box, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { postJson } from '../../../api/data-provider';
import type { Renovation } from '../../../api/generated/types';
import { ActionButton } from '../../../records/buttons/ActionButton';
import { RelatedCard } from '../../../records/detail/RelatedCard';
import { ApiError } from '../../../api/request';
import { CreateButton } from '../../../records/form/form-buttons';
import { FormDialog } from '../../../records/form/FormDialog';
import { RecordPicker, usePickedRecord } from '../../../records/form/RecordPicker';
import type { RecordProps } from '../../../records/registry/definitions';
import { resourceOf } from '../../../records/registry/registry';
import { PROPERTY_BILL_TABLE } from '../../billing/bills/BillList';
import { ORDERS_BY_VENDOR, WIDE_ORDER_COLUMNS } from '../procurements/order-tables';
import { EFFECTS_OF_MOVING } from '../shared/RenovationCard';

interface CostProps {
  resource: keyof typeof EFFECTS_OF_MOVING;
  renovation: Renovation;
}

function LeavesAnother({ resource, renovation }: CostProps) {
  const other = usePickedRecord(resource, 'moved_id')?.renovation;
  if (!other || other.id === renovation.id) return null;
  return (
    <Alert severity="warning">
      It will leave {other.label} ({other.display_id}).
    </Alert>
  );
}

function MoveHereDialog(props: CostProps) {
  const { resource, renovation } = props;
  const { singular } = resourceOf(resource);
  const { mutateAsync: move } = useMutation({
    async mutationFn({ moved_id }: { moved_id?: string | null }) {
      const missing = `Choose the ${singular.toLowerCase()}`;
      if (!moved_id) throw new ApiError(missing, 400, { moved_id: missing });
      return postJson(`${resource}/${moved_id}/set-renovation`, { renovation_id: renovation.id });
    },
  });

  return (
    <FormDialog<{ moved_id?: string | null }, unknown>
      narrow
      maxWidth="sm"
      title={`Add an Existing ${singular}`}
      submitLabel={`Add ${singular}`}
      failureMessage={`Failed to add ${singular.toLowerCase()}.`}
      successMessage={`${singular} added to ${renovation.renovation_number}`}
      initialValues={{}}
      save={(values) => move(values)}
    >
      <RecordPicker
        source="moved_id"
        label={singular}
        required
        autoFocus
        resource={resource}
        hint={`One of ${renovation.property.property_name}`}
        picker={{
          sortBy: 'system_created_at',
          order: 'DESC',
          filter: { property_id: renovation.property_id },
        }}
      />
      <Typography>{EFFECTS_OF_MOVING[resource]}</Typography>
      <LeavesAnother {...props} />
    </FormDialog>
  );
}

function AddButtons(props: CostProps) {
  const { resource, renovation } = props;
  const { singular } = resourceOf(resource);

  return (
    <Box sx={{ display: 'flex', gap: 0.5 }}>
      <ActionButton
        action="create"
        resource={resource}
        variant="text"
        size="small"
        startIcon={null}
        aria-label={`Add Existing ${singular}`}
        dialog={<MoveHereDialog {...props} />}
      >
        Add Existing
      </ActionButton>
      <CreateButton
        resource={resource}
        defaults={{ renovation_id: renovation.id, property_id: renovation.property_id }}
      />
    </Box>
  );
}

export function RenovationOrdersCard({ record }: RecordProps<'renovations'>) {
  return (
    <RelatedCard
      resource="procurements"
      title="Orders"
      noun="orders"
      filter={{ renovation_id: record.id }}
      table={ORDERS_BY_VENDOR}
      without={WIDE_ORDER_COLUMNS}
      action={<AddButtons resource="procurements" renovation={record} />}
    />
  );
}

export function RenovationBillsCard({ record }: RecordProps<'renovations'>) {
  return (
    <RelatedCard
      resource="bills"
      filter={{ renovation_id: record.id }}
      table={PROPERTY_BILL_TABLE}
      without={['Payee', 'Due Date', 'Date', 'Outstanding']}
      empty="No bills yet. Receiving an order or costing a work order enters one."
      action={<AddButtons resource="bills" renovation={record} />}
    />
  );
}
