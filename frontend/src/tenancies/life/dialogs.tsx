import { type ComponentType, lazy } from 'react';
import type { ActionProps } from './ActionDialog';
import type { Action } from './stage';

const SettleDialog = lazy(() => import('../../settlements/SettleDialog'));

export const DIALOGS: Record<Action, ComponentType<ActionProps>> = {
  receipt: lazy(() => import('../../receipts/ReceiptCreate')),
  charge: lazy(() => import('../../invoices/InvoiceCreate')),
  renew: lazy(() => import('./RenewDialog')),
  changeRoom: lazy(() => import('./ChangeRoomDialog')),
  notice: lazy(() => import('./NoticeDialog')),
  moveOut: lazy(() => import('./MoveOutDialog')),
  settle: SettleDialog,
  refundCredit: (props) => <SettleDialog {...props} again />,
  changeDeposit: lazy(() => import('./ChangeDepositDialog')),
  openingBalance: lazy(() => import('./OpeningBalanceDialog')),
  writeOff: lazy(() => import('./WriteOffDialog')),
};
