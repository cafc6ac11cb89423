import { lazy, type ComponentType } from 'react';
import type { Tenancy } from '../../../api/generated/types';
import type { ActionProps } from '../../leasing/tenancies/lifecycle/TenancyActionDialog';
import { hasTerms } from '../../leasing/tenancies/tenancy';
import type { Action } from './stage';

const UndoDialog = lazy(() => import('../../leasing/tenancies/lifecycle/UndoDialog'));

/** These dialogs also work for a tenancy that has no terms yet. */
const FOR_ANY_TENANCY = {
  receipt: lazy(() => import('../receipts/ReceiptCreate')),
  invoice: lazy(() => import('../invoices/InvoiceCreate')),
  refundCredit: lazy(() => import('./RefundDialog')),
  writeOff: lazy(() => import('./WriteOffDialog')),
  cancel: lazy(() => import('../../leasing/tenancies/lifecycle/CancelDialog')),
  undoCancellation: (props) => <UndoDialog {...props} step="cancellation" />,
} satisfies Partial<Record<Action, ComponentType<ActionProps<Tenancy>>>>;

const DIALOGS: Record<Action, ComponentType<ActionProps>> = {
  ...FOR_ANY_TENANCY,
  billNow: lazy(() => import('../rent-runs/BillNowDialog')),
  changeRent: lazy(() => import('../../leasing/tenancies/lifecycle/ChangeRentDialog')),
  renew: lazy(() => import('../../leasing/tenancies/lifecycle/RenewDialog')),
  changeRoom: lazy(() => import('../../leasing/tenancies/lifecycle/ChangeRoomDialog')),
  notice: lazy(() => import('../../leasing/tenancies/lifecycle/NoticeDialog')),
  moveOut: lazy(() => import('../../leasing/tenancies/lifecycle/MoveOutDialog')),
  settle: lazy(() => import('../settlements/SettleDialog')),
  changeDeposit: lazy(() => import('./ChangeDepositDialog')),
  openingBalance: lazy(() => import('./OpeningBalanceDialog')),
  undoNotice: (props) => <UndoDialog {...props} step="notice" />,
  undoMoveOut: (props) => <UndoDialog {...props} step="move_out" />,
  undoRenewal: (props) => <UndoDialog {...props} step="renewal" />,
  undoRoomChange: (props) => <UndoDialog {...props} step="room_change" />,
};

const worksWithoutTerms = (action: Action): action is keyof typeof FOR_ANY_TENANCY =>
  action in FOR_ANY_TENANCY;

export function DialogForAction(props: ActionProps<Tenancy> & { action: Action }) {
  const { action, tenancy } = props;

  if (worksWithoutTerms(action)) {
    const Dialog = FOR_ANY_TENANCY[action];
    return <Dialog tenancy={tenancy} />;
  }
  const Dialog = DIALOGS[action];
  return hasTerms(tenancy) && <Dialog tenancy={tenancy} />;
}
