import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { WorkOrder } from '../../../api/generated/types';
import { useCommand } from '../../../records/commands/writes';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { AssigneeInput, VendorInput } from '../shared/inputs';

const Input = inputFor('OrderRepair');

interface OrderWorkDialogProps {
  path: string;
  title: string;
  /** What the work order will be. */
  children: ReactNode;
}

/** Makes the work order for an item's damage, or for a room's turnover. */
export function OrderWorkDialog({ path, title, children }: OrderWorkDialogProps) {
  return (
    <FormDialog
      narrow
      title={title}
      submitLabel="Create Work Order"
      successMessage={(order) => `${order.work_order_number} created`}
      failureMessage="Failed to create the work order."
      initialValues={{}}
      save={useCommand<WorkOrder>(path)}
    >
      <Typography color="textSecondary">{children}</Typography>
      <VendorInput />
      <AssigneeInput />
      <Input source="scheduled_date" />
    </FormDialog>
  );
}
