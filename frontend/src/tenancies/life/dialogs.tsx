import { type ComponentType, lazy } from 'react';
import type { Tenancy } from '../../api/records';
import type { ActionProps } from './ActionDialog';
import { type Action, hasTerms } from './stage';

const UndoDialog = lazy(() => import('./UndoDialog'));

/** These also serve a tenancy that only holds its room. */
const FOR_ANY_TENANCY = {
  receipt: lazy(() => import('../../receipts/ReceiptCreate')),
  charge: lazy(() => import('../../invoices/InvoiceCreate')),
  refundCredit: lazy(() => import('./RefundDialog')),
  writeOff: lazy(() => import('./WriteOffDialog')),
  cancel: lazy(() => import('./CancelDialog')),
  undoCancellation: (props) => <UndoDialog {...props} step="cancellation" />,
} satisfies Partial<Record<Action, ComponentType<ActionProps<Tenancy>>>>;

const DIALOGS: Record<Action, ComponentType<ActionProps>> = {
  ...FOR_ANY_TENANCY,
  renew: lazy(() => import('./RenewDialog')),
  changeRoom: lazy(() => import('./ChangeRoomDialog')),
  notice: lazy(() => import('./NoticeDialog')),
  moveOut: lazy(() => import('./MoveOutDialog')),
  settle: lazy(() => import('../../settlements/SettleDialog')),
  changeDeposit: lazy(() => import('./ChangeDepositDialog')),
  openingBalance: lazy(() => import('./OpeningBalanceDialog')),
  undoNotice: (props) => <UndoDialog {...props} step="notice" />,
  undoMoveOut: (props) => <UndoDialog {...props} step="move_out" />,
  undoRenewal: (props) => <UndoDialog {...props} step="renewal" />,
  undoRoomChange: (props) => <UndoDialog {...props} step="room_change" />,
};

const needsNoTerms = (action: Action): action is keyof typeof FOR_ANY_TENANCY =>
  action in FOR_ANY_TENANCY;

export function DialogOfAction(props: ActionProps<Tenancy> & { action: Action }) {
  const { action, tenancy, onClose } = props;

  if (needsNoTerms(action)) {
    const Dialog = FOR_ANY_TENANCY[action];
    return <Dialog tenancy={tenancy} onClose={onClose} />;
  }
  const Dialog = DIALOGS[action];
  return hasTerms(tenancy) && <Dialog tenancy={tenancy} onClose={onClose} />;
}
