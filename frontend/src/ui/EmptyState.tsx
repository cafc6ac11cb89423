import type { SvgIconComponent } from '@mui/icons-material';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { IconTile } from './IconTile';

interface EmptyStateProps {
  icon: SvgIconComponent;
  title: string;
  hint?: string;
  action?: ReactNode;
}

export function EmptyState({ icon, title, hint, action }: EmptyStateProps) {
  return (
    <Box sx={{ display: 'grid', justifyItems: 'center', px: 3, py: 6, textAlign: 'center' }}>
      <IconTile icon={icon} size={48} />
      <Typography sx={{ mt: 2, fontSize: '1rem', fontWeight: 600 }}>{title}</Typography>
      {hint && (
        <Typography color="textSecondary" sx={{ mt: 0.5, maxWidth: '52ch' }}>
          {hint}
        </Typography>
      )}
      {action && <Box sx={{ mt: 2.5 }}>{action}</Box>}
    </Box>
  );
}
