import Close from '@mui/icons-material/Close';
import { Box, DialogTitle, IconButton } from '@mui/material';

interface DialogHeadingProps {
  title: string;
  /** Cuts a long title short. */
  noWrap?: boolean;
  /** The close button does nothing without this. */
  onClose?: () => void;
}

export function DialogHeading({ title, noWrap, onClose }: DialogHeadingProps) {
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', pr: 1.5 }}>
      <DialogTitle noWrap={noWrap} sx={{ flex: 1 }}>
        {title}
      </DialogTitle>
      <IconButton aria-label="Close" onClick={onClose}>
        <Close fontSize="small" />
      </IconButton>
    </Box>
  );
}
