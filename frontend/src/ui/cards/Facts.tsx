import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { orEmpty } from '../format';
import { DetailCard, type DetailCardProps } from './DetailCard';

const grid = {
  display: 'grid',
  // As many columns as fit, but four at most.
  gridTemplateColumns: 'repeat(auto-fill, minmax(max(140px, 21%), 1fr))',
  gap: 2,
  m: 0,
  '& dt': { color: 'text.secondary', fontSize: '0.75rem' },
  '& dd': { m: 0, mt: 0.25, whiteSpace: 'pre-line' },
};

export function Facts({ children }: { children: ReactNode }) {
  return (
    <Box component="dl" sx={grid}>
      {children}
    </Box>
  );
}

export interface FactProps {
  label: string;
  /** A missing value shows as a dash. */
  value: ReactNode;
  /** Takes a whole row. */
  wide?: boolean;
  /** Takes two columns, for a long value such as an email address. */
  double?: boolean;
}

export function Fact({ label, value, wide, double }: FactProps) {
  return (
    <Box sx={{ gridColumn: wide ? '1 / -1' : double ? { xs: '1 / -1', sm: 'span 2' } : undefined }}>
      <dt>{label}</dt>
      <dd>{orEmpty(value)}</dd>
    </Box>
  );
}

/** A card that holds nothing but facts. */
export function FactsCard({ children, ...card }: DetailCardProps) {
  return (
    <DetailCard {...card}>
      <Facts>{children}</Facts>
    </DetailCard>
  );
}
