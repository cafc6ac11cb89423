import Delete from '@mui/icons-material/DeleteOutlined';
import { Box, IconButton, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { FullWidth } from '../../../../ui/form/FormSection';
import { sunkenPanel } from '../../../../ui/styles';

interface EntryPanelProps {
  name: string;
  /** Shown beside the name. */
  controls?: ReactNode;
  /** Without `onRemove`, the entry cannot be removed. */
  onRemove?: () => void;
  children: ReactNode;
}

const heading = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 2, mb: 1.5 };

/** One person in a form's list of people. */
export function EntryPanel({ name, controls, onRemove, children }: EntryPanelProps) {
  return (
    <FullWidth>
      <Box role="group" aria-label={name} sx={sunkenPanel}>
        <Box sx={heading}>
          <Typography sx={{ fontWeight: 600, mr: controls ? 0 : 'auto' }}>{name}</Typography>
          {controls}
          {onRemove && (
            <IconButton aria-label={`Remove ${name}`} onClick={onRemove}>
              <Delete fontSize="small" />
            </IconButton>
          )}
        </Box>
        {children}
      </Box>
    </FullWidth>
  );
}
