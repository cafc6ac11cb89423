import type { ButtonProps } from '@mui/material';
import { lazy } from 'react';
import type { Bill } from '../../../api/generated/types';
import { ActionButton } from '../../../records/buttons/ActionButton';

const PaymentCreate = lazy(() => import('./PaymentCreate'));

/** Records a payment of one bill. */
export function PayButton({ bill, ...button }: { bill: Bill } & Omit<ButtonProps, 'action'>) {
  return (
    <ActionButton
      action="create"
      resource="payments"
      dialog={<PaymentCreate bill={bill} />}
      {...button}
    />
  );
}
