import Send from '@mui/icons-material/SendOutlined';
import { Button, type ButtonProps } from '@mui/material';
import { lazy } from 'react';
import type { SendableKind } from '../../../../common/messages';
import type { GroupAction } from '../../records/bulk/bulk-actions';
import { useOpenDialog } from '../../ui/dialogs/DialogHost';
import { maySend } from './permissions';
import type { SendDialogProps } from './sending/SendDialog';

const SendDialog = lazy(() => import('./sending/SendDialog'));
const NoticeDialog = lazy(() => import('./sending/NoticeDialog'));

function sendDialog(props: SendDialogProps) {
  const { kind, ids } = props.request;
  return kind === 'notice' ? <NoticeDialog propertyIds={ids} /> : <SendDialog {...props} />;
}

type SendButtonProps = Omit<ButtonProps, 'children'> &
  Pick<SendDialogProps['request'], 'kind' | 'ids' | 'month' | 'run_id' | 'unpaid_only'> & {
    children: string;
    /** The dialog's title is the button's label, unless given here. */
    dialog?: Partial<SendDialogProps>;
  };

/** Opens the Send dialog. It shows only to those who may send that kind of message. */
export function SendButton({
  kind,
  ids,
  month,
  run_id,
  unpaid_only,
  dialog,
  ...button
}: SendButtonProps) {
  const openDialog = useOpenDialog();
  if (!maySend(kind)) return null;

  const request = { kind, ids, month, run_id, unpaid_only };
  return (
    <Button
      variant="outlined"
      color="inherit"
      startIcon={<Send />}
      onClick={() => openDialog(sendDialog({ title: button.children, request, ...dialog }))}
      {...button}
    />
  );
}

/** The bulk action that opens the Send dialog for a list's ticked rows. */
export function bulkSend<Row extends { id: string }>(
  kind: SendableKind,
  label: string,
  idOf = (row: Row) => row.id,
): GroupAction<Row> {
  return {
    label,
    whyNot: () => (maySend(kind) ? undefined : 'Your role may not send it'),
    dialog: (rows) => sendDialog({ title: label, request: { kind, ids: rows.map(idOf) } }),
  };
}
