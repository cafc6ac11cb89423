import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Facts } from '../../../ui/cards/Facts';
import { Initials } from '../../../ui/Initials';
import { PageLink } from '../../../ui/links';

interface PersonSummaryProps {
  name: string;
  /** The person's own page. */
  to?: string;
  badge?: ReactNode;
  /** The person's facts. */
  children: ReactNode;
}

export function PersonSummary({ name, to, badge, children }: PersonSummaryProps) {
  return (
    <Box
      role="group"
      aria-label={name}
      sx={{ '& + &': { mt: 2.5, pt: 2.5, borderTop: 1, borderColor: 'divider' } }}
    >
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.25, mb: 1.5 }}>
        <Initials name={name} />
        <Typography variant="h3">{to ? <PageLink to={to}>{name}</PageLink> : name}</Typography>
        {badge}
      </Box>
      <Facts>{children}</Facts>
    </Box>
  );
}
