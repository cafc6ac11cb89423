import { Button, Dialog, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import { useId } from 'react';
import { useNavigate } from 'react-router';
import { withRecordLinks } from '../../shell/record-links';

/** What can be done with a record in place of deleting it. */
export interface Alternative {
  label: string;
  onChoose: () => void;
}

interface DeletionRefusedProps {
  reason: string;
  instead?: Alternative;
  onClose: () => void;
}

const text = {
  pb: 1,
  overflowWrap: 'anywhere',
  '& a': { color: 'primary.main', whiteSpace: 'nowrap' },
};

export function DeletionRefused({ reason, instead, onClose }: DeletionRefusedProps) {
  const navigate = useNavigate();
  const reasonId = useId();

  function choose() {
    onClose();
    instead?.onChoose();
  }

  return (
    <Dialog
      open
      role="alertdialog"
      aria-describedby={reasonId}
      maxWidth="xs"
      fullWidth
      onClose={onClose}
    >
      <DialogTitle sx={{ pt: 2.5, pb: 1 }}>This cannot be deleted</DialogTitle>
      <DialogContent id={reasonId} sx={text}>
        {withRecordLinks(reason, navigate)}
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" color="inherit" autoFocus onClick={onClose}>
          Close
        </Button>
        {instead && (
          <Button variant="contained" onClick={choose}>
            {instead.label}
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}
