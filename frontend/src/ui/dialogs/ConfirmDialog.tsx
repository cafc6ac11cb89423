import { Button, Dialog, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import type { ReactNode } from 'react';

interface ConfirmDialogProps {
  title: string;
  children: ReactNode;
  confirmLabel: string;
  cancelLabel?: string;
  color?: 'primary' | 'error';
  maxWidth?: 'xs' | 'sm';
  disabled?: boolean;
  onConfirm: () => void;
  onCancel: () => void;
}

export function ConfirmDialog(props: ConfirmDialogProps) {
  const { title, children, confirmLabel, cancelLabel = 'Cancel', color = 'error' } = props;

  return (
    <Dialog
      open
      role="alertdialog"
      maxWidth={props.maxWidth ?? 'xs'}
      fullWidth
      onClose={props.onCancel}
    >
      <DialogTitle sx={{ pt: 2.5, pb: 1 }}>{title}</DialogTitle>
      <DialogContent sx={{ display: 'grid', gap: 1.5, pb: 1, overflowWrap: 'anywhere' }}>
        {children}
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" color="inherit" autoFocus onClick={props.onCancel}>
          {cancelLabel}
        </Button>
        <Button
          variant="contained"
          color={color}
          disabled={props.disabled}
          // The second click of a double click can come before the button is disabled.
          onClick={({ detail }) => detail < 2 && props.onConfirm()}
        >
          {confirmLabel}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
