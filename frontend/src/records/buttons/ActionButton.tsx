import Add from '@mui/icons-material/Add';
import Delete from '@mui/icons-material/DeleteOutlined';
import Edit from '@mui/icons-material/EditOutlined';
import { Button, type ButtonProps } from '@mui/material';
import type { ReactNode } from 'react';
import { useOpenDialog } from '../../ui/dialogs/DialogHost';
import { quietUntilPointedAt } from '../../ui/styles';
import { mayAccess } from '../registry/registry';

const BUTTON_STYLES = {
  create: { variant: 'contained', startIcon: <Add /> },
  edit: { variant: 'outlined', color: 'inherit', startIcon: <Edit /> },
  delete: { color: 'error', startIcon: <Delete />, sx: quietUntilPointedAt },
} satisfies Record<string, ButtonProps>;

export interface ActionButtonProps extends Omit<ButtonProps, 'action'> {
  action: keyof typeof BUTTON_STYLES;
  resource: string;
  /** The dialog that a click opens. */
  dialog?: ReactNode;
}

/** A button that starts a write. It shows only to those who may make that write. */
export function ActionButton({ action, resource, dialog, ...props }: ActionButtonProps) {
  const openDialog = useOpenDialog();
  if (!mayAccess(resource, action)) return null;
  return (
    <Button
      {...BUTTON_STYLES[action]}
      onClick={dialog ? () => openDialog(dialog) : undefined}
      {...props}
    />
  );
}
