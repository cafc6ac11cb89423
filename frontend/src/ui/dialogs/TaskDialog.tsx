import { Dialog, DialogContent } from '@mui/material';
import type { ReactNode } from 'react';
import { useIsPhone } from '../breakpoints';
import { DialogHeading } from './DialogHeading';

const content = {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gridAutoRows: 'max-content',
  gap: 2,
  py: 3,
};

interface TaskDialogProps {
  title: string;
  body: ReactNode;
  narrow?: boolean;
  /** Left out while the task runs, so that the dialog cannot be dismissed. */
  onClose?: () => void;
  /** What stays in view under the body: the buttons, and any error. */
  children: ReactNode;
}

/** For a long task, which is previewed, run and then summed up in the same dialog. */
export function TaskDialog({ title, body, narrow, onClose, children }: TaskDialogProps) {
  const isPhone = useIsPhone();

  return (
    <Dialog
      open
      maxWidth={narrow ? 'sm' : 'md'}
      fullWidth
      fullScreen={isPhone}
      onClose={onClose}
      slotProps={{ paper: { sx: { alignSelf: 'flex-start', borderRadius: isPhone ? 0 : null } } }}
    >
      <DialogHeading title={title} onClose={onClose} />
      <DialogContent dividers sx={content}>
        {body}
      </DialogContent>
      {children}
    </Dialog>
  );
}
