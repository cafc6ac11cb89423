import CheckCircle from '@mui/icons-material/CheckCircle';
import { Box, LinearProgress, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { IconTile } from '../IconTile';
import { SecondaryText } from '../TwoLines';
import { formatSize, iconFor } from './files';

export interface Transfer {
  file: File;
  /** From 0 to 1, while it is being sent. */
  progress?: number;
  isDone?: boolean;
  error?: string;
}

const panel = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: '4px 12px',
  px: 1.5,
  py: 1.25,
  border: 1,
  borderRadius: 1,
};

/** A selected file with its upload progress. The children are its buttons. */
export function ChosenFile({ transfer, children }: { transfer: Transfer; children: ReactNode }) {
  const { file, progress, isDone, error } = transfer;

  return (
    <Box
      role="group"
      aria-label={file.name}
      sx={{ ...panel, borderColor: error ? 'error.main' : 'divider' }}
    >
      <IconTile icon={iconFor(file.name)} size={36} />
      <Box sx={{ flex: '1 1 140px', minWidth: 0, overflowWrap: 'anywhere' }}>
        <Typography sx={{ fontWeight: 550 }}>{file.name}</Typography>
        <SecondaryText>{formatSize(file.size)}</SecondaryText>
        {error && (
          <Typography role="alert" variant="body2" color="error">
            {error}
          </Typography>
        )}
        {progress !== undefined && (
          <LinearProgress
            aria-label={`Uploading ${file.name}`}
            variant="determinate"
            value={Math.round(progress * 100)}
            sx={{ mt: 0.5, borderRadius: 1 }}
          />
        )}
      </Box>
      {isDone && (
        <CheckCircle titleAccess="Uploaded" fontSize="small" sx={{ color: 'var(--green)' }} />
      )}
      <Box sx={{ display: 'flex', ml: 'auto' }}>{children}</Box>
    </Box>
  );
}
