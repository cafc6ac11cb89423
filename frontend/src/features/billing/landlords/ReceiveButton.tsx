import type { ButtonProps } from '@mui/material';
import { lazy } from 'react';
import { ActionButton } from '../../../records/buttons/ActionButton';
import type { Debt } from './ReceiveDialog';

const ReceiveDialog = lazy(() => import('./ReceiveDialog'));

/** Records money from a landlord for one debt. */
export function ReceiveButton({ debt, ...button }: { debt: Debt } & Omit<ButtonProps, 'action'>) {
  return (
    <ActionButton
      action="create"
      resource="landlord-receipts"
      startIcon={null}
      dialog={<ReceiveDialog debt={debt} />}
      {...button}
    >
      Record Receipt
    </ActionButton>
  );
}
