import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Facts } from '../../../../ui/cards/Facts';

/** One titled part of a card. */
export function FactGroup({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Box
      role="group"
      aria-label={title}
      sx={{ '& + &': { mt: 2, pt: 2, borderTop: 1, borderColor: 'divider' } }}
    >
      <Typography variant="h3" sx={{ mb: 1.25, fontSize: '0.8125rem' }}>
        {title}
      </Typography>
      <Facts>{children}</Facts>
    </Box>
  );
}
